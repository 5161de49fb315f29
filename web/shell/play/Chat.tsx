import { device } from "../device";
import { useSession } from "../net/session";
import { TextForm } from "../parts/fields";
import { useWords } from "../words";

const LONGEST = 300;

export function Chat() {
  const words = useWords();
  const session = useSession();
  const { match, you } = session.table;
  const apart = match && !match.over && !session.ownSeats.length;
  const send = (text: string) =>
    session.send({ type: "chat", text, name: device.get("name") || null });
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
      <TextForm
        label={words.say("chat-message")}
        submit={words.say("chat-send")}
        longest={LONGEST}
        onSubmit={send}
      />
    </div>
  );
}
