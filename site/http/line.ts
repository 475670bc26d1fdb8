import { setImmediate as nextRound } from "node:timers/promises";

/**
 * Each rank goes before all those under it. A refusal is held for a moment, or those who ask again at once would keep
 * the site busy refusing them.
 */
const RANKS = {
  /** A booking, a payment or a step of a trip, and the page that tells how it went. */
  finishing: { mostAtOnce: 8, longestWaitMs: 20_000, refusalMs: 300 },
  /** Any other form, and the pages of a booking, a login, a driver or the admin. */
  underWay: { mostAtOnce: 8, longestWaitMs: 10_000, refusalMs: 300 },
  browsing: { mostAtOnce: 6, longestWaitMs: 5000, refusalMs: 300 },
  /** From someone who asks for many pages at a time. */
  crawling: { mostAtOnce: 2, longestWaitMs: 5000, refusalMs: 2000 },
};
export type Rank = keyof typeof RANKS;
export const RANK_NAMES = Object.keys(RANKS);

/** After this long a request is waiting for a back end or a slow phone, and not for us, so it no longer counts. */
const TURN_MS = 200;
/** So few are always let into a queue, as its pace may be that of a crowd which has gone. */
const SHORT_QUEUE = 30;
const ARRIVING_MS = 25;

interface Waiter {
  /** Call `done` once it has been answered. */
  start: (done: () => void) => void;
  refuse: () => void;
}

/** Those of one rank, in the order in which they came. */
class Queue {
  readonly waiters = new Map<Waiter, NodeJS.Timeout>();
  /** A running mean of the time from one being called to the next, while there is a next. */
  #paceMs = 50;
  #movedAt = 0;

  constructor(readonly limits: (typeof RANKS)[Rank]) {}

  /** One who would probably wait half the limit is told soon, and not when that has passed. */
  add(waiter: Waiter): void {
    const { size } = this.waiters;
    const giveUp = (): void => {
      this.remove(waiter);
      waiter.refuse();
    };
    if (size === 0) this.#movedAt = performance.now();
    if (size >= SHORT_QUEUE && size * this.#paceMs > this.limits.longestWaitMs / 2)
      setTimeout(waiter.refuse, this.limits.refusalMs);
    else this.waiters.set(waiter, setTimeout(giveUp, this.limits.longestWaitMs));
  }

  remove(waiter: Waiter): void {
    clearTimeout(this.waiters.get(waiter));
    this.waiters.delete(waiter);
  }

  takeFirst(): Waiter {
    const waiter = this.waiters.keys().next().value as Waiter;
    this.remove(waiter);
    if (this.waiters.size > 0) this.#paceMs += (performance.now() - this.#movedAt - this.#paceMs) / 20;
    this.#movedAt = performance.now();
    return waiter;
  }
}

/** Lets a few requests be worked on at a time, so that each ends soon and the next can be chosen by its rank. */
export class Line {
  readonly #queues = Object.fromEntries(Object.entries(RANKS).map(([rank, limits]) => [rank, new Queue(limits)]));
  #inHand = 0;
  #arrivals = 0;
  #isCalling = false;

  /** Returns a function that takes it out of the line, if it is still there. */
  join(rank: Rank, waiter: Waiter): () => void {
    const queue = this.#queues[rank] as Queue;
    this.#arrivals++;
    queue.add(waiter);
    void this.#callNext();
    return () => queue.remove(waiter);
  }

  /** Node takes one new connection in each round of its event loop. If every round drew a page, a crowd would wait unseen. */
  async #letOthersArrive(): Promise<void> {
    const endsAt = performance.now() + ARRIVING_MS;
    for (let before = -1; before !== this.#arrivals && performance.now() < endsAt; ) {
      before = this.#arrivals;
      await nextRound();
    }
  }

  async #callNext(): Promise<void> {
    if (this.#isCalling) return;
    this.#isCalling = true;
    await this.#letOthersArrive();
    this.#isCalling = false;
    const queue = Object.values(this.#queues).find(({ waiters }) => waiters.size > 0);
    if (!queue || this.#inHand >= queue.limits.mostAtOnce) return;
    this.#giveTurn(queue.takeFirst());
    void this.#callNext();
  }

  #giveTurn(waiter: Waiter): void {
    let isOver = false;
    const done = (): void => {
      if (isOver) return;
      isOver = true;
      clearTimeout(limit);
      this.#inHand--;
      void this.#callNext();
    };
    const limit = setTimeout(done, TURN_MS);
    this.#inHand++;
    waiter.start(done);
  }
}
