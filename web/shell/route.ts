/** Pages live in the address's fragment, so they work under any path, and keys reach no log. */
import { useLayoutEffect, useState } from "preact/hooks";

function currentRoute(): string[] {
  return location.hash.split("/").slice(1).filter(Boolean);
}

export function useRoute(): string[] {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    const follow = () => setRoute(currentRoute());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}

export function linkTo(...route: string[]): string {
  return `#/${route.join("/")}`;
}

/** A replay that is watched from a table's page, so that its player stays at the table. */
export function linkToReplayHere(gameId: string): string {
  return linkTo(...currentRoute(), "replay", gameId);
}

export function goTo(...route: string[]): void {
  location.hash = linkTo(...route);
}
