import { useState } from "preact/hooks";
import { useDevice } from "../../local-storage";
import { useSession } from "../../net/session";
import { Choice, TextForm } from "../../ui/fields";
import { useWords } from "../../words";

const LONGEST = 300;

export function Chat() {
  const words = useWords();
  const session = useSession();
  const { match, you } = session.table;
  const apart = match && !match.over && !session.ownSeats.length;
  return (
    <div class="chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="log" role="log" tabIndex={0} aria-label={words.say("tab-chat")}>
        <ol>
          {session.chat.map((line) => (
            <li key={line.number} class={you !== null && line.person === you ? "touched" : ""}>
              <b>
                <bdi>{line.name}</bdi> {line.from_spectator && <i>{words.say("chat-spectator")}</i>}
              </b>{" "}
              <bdi>{line.text}</bdi>
            </li>
          ))}
        </ol>
      </div>
      {apart && <p class="note">{words.say("chat-apart")}</p>}
      {you === null ? <AsSpectator /> : <AsPlayer />}
    </div>
  );
}

/** In a game, whoever holds a shared device signs. Between games, nobody holds it. */
function AsPlayer() {
  const words = useWords();
  const { ownNames, table } = useSession();
  const [chosen, choose] = useState("");
  const asks = ownNames.length > 1 && (table.match?.over ?? true);
  const name = ownNames.includes(chosen) ? chosen : (ownNames[0] ?? "");
  return (
    <>
      {asks && (
        <Choice
          label={words.say("chat-as")}
          value={name}
          choices={ownNames}
          wordFor={(one) => one}
          onChange={choose}
        />
      )}
      <Message name={asks ? name : null} />
    </>
  );
}

function AsSpectator() {
  const words = useWords();
  const device = useDevice();
  const [renaming, setRenaming] = useState(false);
  const name = device.get("name");
  const rename = (typed: string) => {
    device.set("name", typed);
    setRenaming(false);
  };
  if (!name || renaming) {
    return (
      <TextForm
        label={words.say("your-name")}
        submit={words.say("chat-join")}
        initial={name}
        onSubmit={rename}
      />
    );
  }
  return (
    <>
      <Message name={name} />
      <button type="button" class="button quiet" onClick={() => setRenaming(true)}>
        {words.say("chat-rename", { name })}
      </button>
    </>
  );
}

function Message({ name }: { name: string | null }) {
  const words = useWords();
  const session = useSession();
  return (
    <TextForm
      label={words.say("chat-message")}
      submit={words.say("chat-send")}
      longest={LONGEST}
      store={{ get: () => session.draft, set: (text) => session.setDraft(text) }}
      onSubmit={(text) => session.sendChat(text, name)}
    />
  );
}
