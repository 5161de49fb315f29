import "./evening.css";
import { useEffect, useState } from "preact/hooks";
import { useSession } from "../net/session";
import { TextForm } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { useWords } from "../words";
import { tableName } from "./score-words";

/** Names the tab after the table and its game. `news` is a message that goes before them. */
export function useTabTitle(news?: string | false): void {
  const words = useWords();
  const game = `${tableName(useSession().table, words)} · ${words.say("game-title")}`;
  const title = news ? words.say(news, { game }) : game;
  useEffect(() => {
    document.title = title;
    return () => {
      document.title = "gamenight";
    };
  }, [title]);
}

/** The lobby's heading, which the host can change. */
export function TableName() {
  const words = useWords();
  const session = useSession();
  const [isEditing, setEditing] = useState(false);
  const name = tableName(session.table, words);
  useTabTitle();
  const rename = (wanted: string) => {
    session.send({ type: "configure", name: wanted });
    setEditing(false);
  };
  return (
    <div class="table-name">
      <h2>{name}</h2>
      {session.isHost && (
        <IconButton
          icon="gi:quill-ink"
          label={words.say("table-rename")}
          onClick={() => setEditing(true)}
        />
      )}
      {isEditing && (
        <Sheet title={words.say("table-rename")} onClose={() => setEditing(false)}>
          <TextForm
            label={words.say("table-name")}
            submit={words.say("table-name-save")}
            initial={session.table.name ?? ""}
            onSubmit={rename}
            focus
          />
          <p class="note">{words.say("table-name-help")}</p>
        </Sheet>
      )}
    </div>
  );
}
