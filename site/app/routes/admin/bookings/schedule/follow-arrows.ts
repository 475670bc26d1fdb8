import type { KeyboardEvent } from "react";

const STEPS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function shownLinks(row: Element): HTMLAnchorElement[] {
  return [...row.querySelectorAll("a")].filter((link) => link.getBoundingClientRect().width > 0);
}

/** Moves the focus among a table's links, so that the table need be only one stop for Tab. */
export function followArrows(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  const rows = [...event.currentTarget.querySelectorAll("tr")].map(shownLinks).filter(({ length }) => length > 0);
  if (!step || event.altKey || event.metaKey || rows.length === 0) return;
  event.preventDefault();

  const [across, down] = step;
  const current = rows.flat().find((link) => link === event.target);
  if (!current) {
    rows[0]?.[0]?.focus();
    return;
  }
  const links = rows[rows.findIndex((row) => row.includes(current)) + down] ?? [];
  const x = current.getBoundingClientRect().left + 2;
  const distance = (link: Element): number => {
    const { left, right } = link.getBoundingClientRect();
    return Math.max(0, left - x, x - right);
  };
  const next = across
    ? links[links.indexOf(current) + across]
    : links.sort((first, second) => distance(first) - distance(second))[0];
  next?.focus();
}
