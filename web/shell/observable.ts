import { useLayoutEffect, useState } from "preact/hooks";

/** State that lives outside components. Those that `useWatch` it are drawn again when it changes. */
export class Observable {
  private readonly watchers = new Set<() => void>();

  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  protected changed(): void {
    for (const watcher of this.watchers) watcher();
  }
}

export function useWatch<T extends Observable>(observable: T): T {
  const [, redraw] = useState({});
  useLayoutEffect(() => observable.watch(() => redraw({})), [observable]);
  return observable;
}
