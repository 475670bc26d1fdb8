/** Each rank goes before all those under it. */
export const RANKS = {
  /** A booking, a payment or a step of a trip, and the page that tells how it went. */
  finishing: { mostAtOnce: 8, mostAhead: 1000, longestWaitMs: 20_000 },
  /** Any other form, and the pages of a booking, a login, a driver or the admin. */
  underWay: { mostAtOnce: 8, mostAhead: 300, longestWaitMs: 5000 },
  browsing: { mostAtOnce: 6, mostAhead: 100, longestWaitMs: 3000 },
  /** From someone who asks for many pages at a time. */
  crawling: { mostAtOnce: 2, mostAhead: 100, longestWaitMs: 3000 },
};
export type Rank = keyof typeof RANKS;

/** After this long a request is waiting for a back end or a slow phone, and not for us, so it no longer counts. */
const TURN_MS = 200;

export interface Waiter {
  /** Call `done` once it has been answered. */
  start: (done: () => void) => void;
  refuse: () => void;
}

/** Lets a few requests be worked on at a time, so that each ends soon and the next can be chosen by its rank. */
export class Line {
  readonly #waiting = new Map(Object.keys(RANKS).map((rank) => [rank as Rank, new Map<Waiter, NodeJS.Timeout>()]));
  #inHand = 0;
  #isCalling = false;

  /** Returns a function that takes it out of the line, if it is still there. */
  join(rank: Rank, waiter: Waiter): () => void {
    const leave = (): void => {
      clearTimeout(this.#waiting.get(rank)?.get(waiter));
      this.#waiting.get(rank)?.delete(waiter);
    };
    const giveUp = (): void => {
      leave();
      waiter.refuse();
    };
    if (this.#aheadOf(rank) >= RANKS[rank].mostAhead) waiter.refuse();
    else this.#waiting.get(rank)?.set(waiter, setTimeout(giveUp, RANKS[rank].longestWaitMs));
    this.#callSoon();
    return leave;
  }

  #aheadOf(own: Rank): number {
    let ahead = 0;
    for (const [rank, waiters] of this.#waiting) {
      ahead += waiters.size;
      if (rank === own) break;
    }
    return ahead;
  }

  /** One for each round of the event loop, so that answers from the back ends are dealt with before more is begun. */
  #callSoon(): void {
    if (this.#isCalling) return;
    this.#isCalling = true;
    setImmediate(() => {
      this.#isCalling = false;
      this.#callNext();
    });
  }

  #callNext(): void {
    for (const [rank, waiters] of this.#waiting) {
      for (const [waiter, patience] of waiters) {
        if (this.#inHand >= RANKS[rank].mostAtOnce) return;
        clearTimeout(patience);
        waiters.delete(waiter);
        this.#giveTurn(waiter);
        this.#callSoon();
        return;
      }
    }
  }

  #giveTurn(waiter: Waiter): void {
    let isOver = false;
    const done = (): void => {
      if (isOver) return;
      isOver = true;
      clearTimeout(limit);
      this.#inHand--;
      this.#callSoon();
    };
    const limit = setTimeout(done, TURN_MS);
    this.#inHand++;
    waiter.start(done);
  }
}
