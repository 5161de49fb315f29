/** The tables at which this device has a seat. */
import type { TableInfo } from "../../generated/protocol";
import { device } from "../device";
import { api, reasonOf } from "../net/api";
import { useLoading } from "../net/loading";
import { linkTo } from "../route";
import { useShelf } from "../shelf";
import { useWords } from "../words";

const MOST_ASKED_AFTER = 30;
const MOST_IDLE_LISTED = 2;

function stageOf({ match }: TableInfo): "lobby" | "over" | "playing" {
  if (!match) return "lobby";
  return match.over ? "over" : "playing";
}

async function loadTables(): Promise<TableInfo[]> {
  const codes = Object.keys(device.get("tokens")).reverse().slice(0, MOST_ASKED_AFTER);
  const asked = codes.map((code) =>
    api.table(code).catch((error) => {
      if (reasonOf(error) === "no_such_table") device.dropToken(code);
      return [];
    }),
  );
  const tables = (await Promise.all(asked)).flat();
  const idle = tables.filter((table) => stageOf(table) !== "playing").slice(0, MOST_IDLE_LISTED);
  return [...tables.filter((table) => stageOf(table) === "playing"), ...idle];
}

export function OpenTables() {
  const words = useWords();
  const { games } = useShelf();
  const tables = useLoading("tables", loadTables).value;
  if (!tables?.length) return null;
  return (
    <nav class="open-tables" aria-label={words.say("home-tables")}>
      <h2>{words.say("home-tables")}</h2>
      {tables.map((table) => (
        <a key={table.code} href={linkTo(table.code ?? table.watch_code)}>
          <b>{games.find((game) => game.name === table.game)?.title[words.language]}</b>
          <span>{words.join(table.people.map((person) => person.name))}</span>
          <em>{words.term("stage", stageOf(table))}</em>
        </a>
      ))}
    </nav>
  );
}
