import type { Operation, OutputOf } from "@drivesaathi/shared/api/contract";

/** The parameters of an endpoint's path, and its input. */
export type Request = Record<string, unknown> & { input?: object };

/** Calls the API as one person. */
export type Caller = <Name extends Operation>(name: Name, request?: Request) => Promise<OutputOf<Name>>;

export class Refused extends Error {
  readonly code: string;

  constructor(name: string, problem: { code: string }) {
    super(`${name} was refused: ${JSON.stringify(problem)}`);
    this.code = problem.code;
  }
}

/** Plays steps in the order of their times, with the service's clock at each. A step may plan later ones. */
export class Stage {
  readonly endsAt: number;
  now: number;
  readonly #steps: { at: number; step: () => Promise<unknown> }[] = [];

  constructor(startsAt: number, endsAt: number) {
    this.now = startsAt;
    this.endsAt = endsAt;
  }

  /** What is planned for after the end never happens, which leaves trips at every point of their way. */
  at(at: number, step: () => Promise<unknown>): void {
    if (at > this.endsAt) return;
    this.#steps.splice(this.#steps.findLastIndex((each) => each.at <= at) + 1, 0, { at, step });
  }

  async play(): Promise<void> {
    for (let next = this.#steps.shift(); next; next = this.#steps.shift()) {
      this.now = Math.max(this.now, next.at);
      await next.step();
    }
    this.now = this.endsAt;
  }
}
