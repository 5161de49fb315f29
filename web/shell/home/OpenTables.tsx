/** The tables at which this device has a seat. */
import { useState } from "preact/hooks";
import type { TableInfo } from "../../generated/protocol";
import { tableName } from "../evening/score-words";
import { useGameList } from "../games";
import { device, useDevice } from "../local-storage";
import { api, reasonOf } from "../net/api";
import { isPassing, useLoading } from "../net/loading";
import { linkTo } from "../route";
import { Warning } from "../ui/Confirm";
import { CloseButton } from "../ui/Icon";
import { WaitingNote } from "../ui/Spinner";
import { useWords } from "../words";

const MOST_ASKED_AFTER = 30;
const MOST_UNPLAYED_LISTED = 2;
const MOST_IDLE_IN_SIGHT = 3;
const DATE_FORMAT = { dateStyle: "medium", timeStyle: "short" } as const;

/** By code. Kept while the page is open, so that the list outlasts the server. Null: no answer. */
const lastSeen = new Map<string, TableInfo | null>();

function stageOf(table: TableInfo | null | undefined): "lobby" | "over" | "playing" {
  if (!table) return "playing";
  if (!table.match) return "lobby";
  return table.match.over ? "over" : "playing";
}

function newestSeats(): [string, string][] {
  const unlisted = device.get("unlisted");
  const listed = Object.entries(device.get("tokens")).filter(([code]) => !unlisted.includes(code));
  const visits = device.get("visits");
  listed.reverse().sort(([one], [other]) => (visits[other] ?? 0) - (visits[one] ?? 0));
  return listed.slice(0, MOST_ASKED_AFTER);
}

async function lookUp(code: string, token: string): Promise<void> {
  try {
    lastSeen.set(code, await api.ownTable(code, token));
  } catch (error) {
    const reason = reasonOf(error);
    if (reason === "bad_token" && device.get("tokens")[code] === token) device.dropToken(code);
    else if (!lastSeen.has(code)) lastSeen.set(code, null);
    if (isPassing(reason)) throw error;
  }
}

export function OpenTables() {
  const words = useWords();
  useDevice();
  const [, redraw] = useState({});
  const { value: isLoaded } = useLoading("tables", async () => {
    const asked = newestSeats().map((seat) => lookUp(...seat).finally(() => redraw({})));
    await Promise.allSettled(asked);
    return Boolean(await Promise.all(asked));
  });
  const seats = newestSeats();
  const codes = seats.map(([code]) => code).filter((code) => lastSeen.has(code));
  const isPlaying = (code: string) => stageOf(lastSeen.get(code)) === "playing";
  const isKept = (code: string) => lastSeen.get(code)?.score || lastSeen.get(code)?.name;
  const resting = codes.filter((code) => !isPlaying(code));
  const unplayed = resting.filter((code) => !isKept(code)).slice(0, MOST_UNPLAYED_LISTED);
  const idle = resting.filter((code) => isKept(code) || unplayed.includes(code));
  const more = idle.splice(MOST_IDLE_IN_SIGHT);
  return (
    <>
      {!isLoaded && seats.length > 0 && <WaitingNote />}
      {codes.length > 0 && (
        <nav class="open-tables" aria-label={words.say("home-tables")}>
          <h2>{words.say("home-tables")}</h2>
          {[...codes.filter(isPlaying), ...idle].map((code) => (
            <OpenTable key={code} code={code} />
          ))}
          {more.length > 0 && (
            <details>
              <summary>{words.say("home-more-tables", { count: more.length })}</summary>
              {more.map((code) => (
                <OpenTable key={code} code={code} />
              ))}
            </details>
          )}
        </nav>
      )}
    </>
  );
}

function OpenTable({ code }: { code: string }) {
  const words = useWords();
  const [isRemoving, setRemoving] = useState(false);
  const table = lastSeen.get(code);
  const game = useGameList().games.find((one) => one.name === table?.game);
  const visited = device.get("visits")[code];
  return (
    <div class="open-table">
      <a href={linkTo(code)}>
        <b>{table ? tableName(table, words) : words.say("waiting-table", { code })}</b>
        <em>
          {table?.score
            ? words.say("home-games-played", table.score)
            : words.term("stage", stageOf(table))}
        </em>
        {table && (
          <span>
            {game?.title[words.language]} · {words.join(table.people.map(({ name }) => name))}
          </span>
        )}
        {visited && (
          <time dateTime={new Date(visited).toISOString()}>
            {new Date(visited).toLocaleString(words.language, DATE_FORMAT)}
          </time>
        )}
      </a>
      <CloseButton label={words.say("home-remove")} onClick={() => setRemoving(true)} />
      {isRemoving && (
        <Warning
          label={words.say("home-remove")}
          warning={words.say("home-remove-warning", { code })}
          onConfirm={() => device.set("unlisted", [...device.get("unlisted"), code])}
          onClose={() => setRemoving(false)}
        />
      )}
    </div>
  );
}
