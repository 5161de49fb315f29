/** The moments that take over the table. The log says the same in words. */
import type { CartLeft, Event } from "../../../generated/bristol";
import { classes } from "../../../shell/ui/classes";
import { Icon } from "../../../shell/ui/Icon";
import { useWords } from "../../../shell/words";
import { SymptomCard } from "../cards/CardFace";
import { REMEDIES } from "../cards/icons";
import { PawnFace } from "../players/Rider";

export function EventOverlay({ event, players }: { event: Event; players: number }) {
  const words = useWords();
  if (event.type === "cart_left" && event.riders.length) {
    return <GateReveal event={event} players={players} />;
  }
  if (event.type === "outbreak" && event.riders.length) {
    return (
      <div class="flourish contagion" aria-hidden="true">
        <span class="shuffle">
          <SymptomCard />
          <SymptomCard />
          <SymptomCard />
        </span>
        <b>{words.say("drama-outbreak", event)}</b>
        <p>{words.say("drama-outbreak-why")}</p>
      </div>
    );
  }
  if (event.type !== "remedy_used") return null;
  return (
    <div class={`flourish ${event.remedy}`} aria-hidden="true">
      <Icon name={REMEDIES[event.remedy]} />
      <b>{words.term("remedy", event.remedy)}</b>
      <p>{words.term("remedy-gist", event.remedy)}</p>
    </div>
  );
}

/** The healthy turn over first, so that the last card decides. */
function GateReveal({ event, players }: { event: CartLeft; players: number }) {
  const words = useWords();
  const isSick = (pawn: number) => event.plagued.includes(pawn);
  const order = [...event.riders].sort((one, other) => Number(isSick(one)) - Number(isSick(other)));
  const doomed = event.plagued.length > 0;
  return (
    <div class="gate-reveal" aria-hidden="true">
      <Icon name="gi:medieval-gate" />
      <h2>{words.say("gate-arrives", event)}</h2>
      <ul>
        {event.riders.map((pawn) => (
          <li key={pawn} style={{ "--turn": order.indexOf(pawn) }}>
            <PawnFace pawn={pawn} players={players} />
            <span class="name">{words.name(pawn)}</span>
            <span class="verdict-back">
              <span class={classes("verdict", isSick(pawn) && "sick")}>
                <Icon name={isSick(pawn) ? "gi:death-skull" : "gi:hearts"} />
                {words.term("health", isSick(pawn))}
              </span>
            </span>
          </li>
        ))}
      </ul>
      <p class={classes("verdict", doomed && "sick")} style={{ "--turn": order.length }}>
        {words.term("gate-doomed", doomed)}
      </p>
    </div>
  );
}
