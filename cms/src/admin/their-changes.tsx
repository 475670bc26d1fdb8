import { Box, Button, Flex, Modal, Typography } from "@strapi/design-system";
import { unstable_useContentManagerContext as useContentManager, useForm, useNotification } from "@strapi/strapi/admin";
import { type ReactNode, useEffect, useState } from "react";
import { saves } from "./versioned-saves.ts";

type Values = Record<string, unknown>;

interface Work {
  opened: Values;
  typed: Values;
}

interface Change {
  label: string;
  theirs: string;
  isOpposed: boolean;
}

/** A field's value as text. Tags and images go by their names. */
function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(", ");
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return String((value instanceof Object ? (value as Values).name : value) ?? "");
}

function differ(first: unknown, second: unknown): boolean {
  const spelling = (value: unknown): unknown => (value as Values | null)?.url ?? textOf(value);
  return spelling(first) !== spelling(second);
}

function readable(value: unknown, type: string): string {
  const text = textOf(value);
  if (text && type === "datetime") return new Date(text).toLocaleString();
  if (type !== "richtext") return text;
  const { children } = new DOMParser().parseFromString(text, "text/html").body;
  return [...children].map((block) => block.textContent || `[${block.getAttribute("alt") || "Image"}]`).join("\n");
}

/** The other save may have replaced the rows that these tags were stored in. */
function withoutRowIds(value: unknown): unknown {
  return Array.isArray(value) ? value.map(({ id: _id, ...tag }) => tag) : value;
}

/** After a stale save or a new login, Strapi loads the entry again. This puts back what was typed, and says what anyone else changed. */
export function TheirChanges(): ReactNode {
  const stored = useForm("TheirChanges", (form) => form.initialValues as Values);
  const getValues = useForm("TheirChanges", (form) => form.getValues as () => Values);
  const setValues = useForm("TheirChanges", (form) => form.setValues);
  const { layout } = useContentManager().layout.edit;
  const [refused, setRefused] = useState<Work>();
  const [changes, setChanges] = useState<Change[]>([]);
  const [unsavedKey] = useState(`unsaved:${location.pathname}`);
  const { toggleNotification } = useNotification();

  useEffect(() => {
    const unsaved = sessionStorage.getItem(unsavedKey);
    if (!unsaved) return;
    sessionStorage.removeItem(unsavedKey);
    setRefused(JSON.parse(unsaved));
    const message = "Your login ended before this was saved. What you typed is back in the form.";
    toggleNotification({ type: "warning", message, blockTransition: true });
  }, [unsavedKey, toggleNotification]);

  useEffect(() => {
    const listening = new AbortController();
    const work = (): Work => ({ opened: stored, typed: getValues() });
    saves.addEventListener("logged-out", () => sessionStorage.setItem(unsavedKey, JSON.stringify(work())), listening);
    saves.addEventListener("answered", () => setRefused(undefined), listening);
    saves.addEventListener("stale", () => setRefused(work()), listening);
    return () => listening.abort();
  }, [stored, getValues, unsavedKey]);

  useEffect(() => {
    if (!refused || refused.opened === stored) return;
    const { opened, typed } = refused;
    const fields = layout.flat(2);
    const mine = fields.filter(({ name }) => differ(typed[name], opened[name]) && differ(typed[name], stored[name]));
    setValues({ ...stored, ...Object.fromEntries(mine.map(({ name }) => [name, withoutRowIds(typed[name])])) });
    setChanges(
      fields
        .filter(({ name }) => differ(stored[name], opened[name]))
        .map((field) => ({
          label: field.label,
          theirs: readable(stored[field.name], field.attribute.type),
          isOpposed: mine.includes(field),
        })),
    );
    setRefused(undefined);
  }, [refused, stored, layout, setValues]);

  return (
    <Modal.Root open={changes.length > 0} onOpenChange={() => setChanges([])}>
      <Modal.Content>
        <Modal.Header>
          <Modal.Title>Someone else has changed this since you opened it</Modal.Title>
        </Modal.Header>
        <Modal.Body>
          <Flex direction="column" alignItems="stretch" gap={4}>
            <Typography>Nothing was saved. What you typed is kept. Check both, then try again.</Typography>
            {changes.map(({ label, theirs, isOpposed }) => (
              <Flex key={label} direction="column" alignItems="stretch" gap={1}>
                <Typography fontWeight="bold">
                  {theirs ? `They changed ${label} to` : `They emptied ${label}`}
                </Typography>
                {theirs && (
                  <Box background="neutral100" padding={3} hasRadius style={{ whiteSpace: "pre-wrap" }}>
                    <Typography>{theirs}</Typography>
                  </Box>
                )}
                <Typography variant="pi" textColor={isOpposed ? "danger600" : "neutral600"}>
                  {isOpposed ? "You changed it too. Saving replaces that with yours." : "The form now has this."}
                </Typography>
              </Flex>
            ))}
          </Flex>
        </Modal.Body>
        <Modal.Footer justifyContent="flex-end">
          <Modal.Close>
            <Button>Back to the form</Button>
          </Modal.Close>
        </Modal.Footer>
      </Modal.Content>
    </Modal.Root>
  );
}
