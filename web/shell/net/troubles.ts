/** Why the things that the page waits for have not come. Every spinner shows it. */
import { Observable, useWatch } from "../observable";
import type { Reason } from "./api";

export type LookForTrouble = Reason | "no_socket";

class Troubles extends Observable {
  private readonly byWaiter = new Map<object, LookForTrouble>();

  get first(): LookForTrouble | undefined {
    return [...this.byWaiter.values()][0];
  }

  report(waiter: object, trouble: LookForTrouble): void {
    this.byWaiter.set(waiter, trouble);
    this.changed();
  }

  clear(waiter: object): void {
    if (this.byWaiter.delete(waiter)) this.changed();
  }
}

export const troubles = new Troubles();

export function useTrouble(): LookForTrouble | undefined {
  return useWatch(troubles).first;
}
