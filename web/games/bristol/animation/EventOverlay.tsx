/** The moments that take over the table. The log says the same in words. */
import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { CartLeft, Event, LastWordSpoken, PublicView } from "../../../generated/bristol";
import { SessionContext } from "../../../shell/net/session";
import { ShownFor } from "../../../shell/play/shown-for";
import { classes } from "../../../shell/ui/classes";
import { Icon } from "../../../shell/ui/Icon";
import { Picture } from "../../../shell/ui/Picture";
import { useWords } from "../../../shell/words";
import { RemedyCard, SymptomCard } from "../cards/CardFace";
import { woodcut } from "../cards/pictures";
import { PawnFace } from "../players/Rider";
import { useShortNames } from "../players/short-names";
import { chargesIn } from "../results/accusations";

export function EventOverlay({ event, table }: { event: Event; table: PublicView }) {
  const { players } = table;
  const words = useShortNames();
  if (event.type === "cart_left" && event.riders.length) {
    return <GateReveal event={event} players={players} />;
  }
  if (event.type === "power_used") {
    return (
      <div class="power-banner" aria-hidden="true">
        <Picture name={woodcut(event.character)} />
        <p>
          <b>{words.term("event", event)}</b>
          {words.term("power-text", event.character)}
        </p>
      </div>
    );
  }
  if (event.type === "last_word_began") {
    const leaving = table.carts.filter(({ colour }) => event.carts.includes(colour));
    return (
      <Scene kind="last-word" pictures={["gates-close"]}>
        <h2>{words.say("last-word")}</h2>
        <p>{words.say("last-word-why")}</p>
        <Company pawns={leaving.flatMap(({ riders }) => riders)} players={players} />
      </Scene>
    );
  }
  if (event.type === "last_word_spoken") return <Answers event={event} players={players} />;
  if ((event.type === "outbreak" || event.type === "symptoms_swapped") && event.riders.length) {
    const isSwap = event.type === "symptoms_swapped";
    const drama = isSwap ? "drama-swap" : "drama-outbreak";
    return (
      <Scene kind={isSwap ? "cure swap" : "contagion"} pictures={[isSwap ? "jester" : "outbreak"]}>
        <h2>{words.say(drama, event)}</h2>
        <p>{words.say(`${drama}-why`)}</p>
        <Company pawns={event.riders} players={players}>
          {() => (
            <span class="shuffle">
              <SymptomCard />
              <SymptomCard />
            </span>
          )}
        </Company>
      </Scene>
    );
  }
  if (event.type === "gates_closing" || event.type === "gates_closed") {
    const isShut = event.type === "gates_closed";
    return (
      <Scene kind="closing" pictures={["gates-close"]}>
        <h2>{isShut ? words.say("drama-gates-closed") : words.say("event-gates-closing")}</h2>
        <Company pawns={table.carts.flatMap(({ riders }) => riders)} players={players} />
      </Scene>
    );
  }
  if (event.type !== "remedy_used") return null;
  return (
    <Scene kind={`cure ${event.remedy}`} pictures={[event.remedy]}>
      <h2>
        <PawnFace pawn={event.pawn} players={players} /> {words.term("event", event)}
      </h2>
      <RemedyCard card={event.card} whole lit={[event.remedy]} />
    </Scene>
  );
}

interface SceneProps {
  kind: string;
  /** A second picture takes the first one's place at the climax. */
  pictures: string[];
  climax?: number;
  children: ComponentChildren;
}

/** A tap anywhere on it does what the header's skip button does. */
function Scene({ kind, pictures, climax, children }: SceneProps) {
  const playback = useContext(SessionContext)?.playback;
  const style = { "--shown-for": `${useContext(ShownFor)}ms` };
  return (
    <div class={`scene ${kind}`} style={style} aria-hidden="true" onClick={() => playback?.skip()}>
      {pictures.length > 0 && (
        <div class="print" style={{ "--turn": climax }}>
          {pictures.map((id) => (
            <Picture key={id} name={woodcut(id)} />
          ))}
        </div>
      )}
      <div class="caption">{children}</div>
    </div>
  );
}

interface CompanyProps {
  pawns: number[];
  players: number;
  /** What lies in front of each. */
  children?: (pawn: number) => ComponentChildren;
}

function Company({ pawns, players, children }: CompanyProps) {
  const words = useWords();
  return (
    <ul>
      {pawns.map((pawn) => (
        <li key={pawn}>
          <PawnFace pawn={pawn} players={players} />
          <span class="name">{words.name(pawn)}</span>
          {children?.(pawn)}
        </li>
      ))}
    </ul>
  );
}

/** Each pawn that was named, over the faces of those who named it. */
function Answers({ event, players }: { event: LastWordSpoken; players: number }) {
  const words = useShortNames();
  const charges = chargesIn(event.accusations);
  const faces = (seats: number[]) => (
    <span class="accusers">
      {seats.map((seat) => (
        <PawnFace key={seat} pawn={seat} players={players} />
      ))}
    </span>
  );
  return (
    <Scene kind="answers-open" pictures={[]}>
      <h2>{words.say("last-word-answers")}</h2>
      <Company pawns={charges.map(({ pawn }) => pawn)} players={players}>
        {(pawn) => {
          const seats = charges.find((one) => one.pawn === pawn)?.seats ?? [];
          return (
            <>
              <b>{words.say("last-word-votes", { count: seats.length })}</b>
              {faces(seats)}
            </>
          );
        }}
      </Company>
      {event.silent.length > 0 && (
        <p class="accusers">
          {words.say("last-word-nobody")} {faces(event.silent)}
        </p>
      )}
    </Scene>
  );
}

/** The healthy turn over first, so that the last card decides. Until then the gate stays shut. */
function GateReveal({ event, players }: { event: CartLeft; players: number }) {
  const words = useWords();
  const isSick = (pawn: number) => event.plagued.includes(pawn);
  const order = [...event.riders].sort((one, other) => Number(isSick(one)) - Number(isSick(other)));
  const doomed = event.plagued.length > 0;
  const pictures = ["gates-close", doomed ? "gate-plagued" : "gate-opens"];
  return (
    <Scene kind="gate-reveal" pictures={pictures} climax={order.length}>
      <h2>{words.say("gate-arrives", event)}</h2>
      <Company pawns={event.riders} players={players}>
        {(pawn) => (
          <span class="verdict-card" style={{ "--turn": order.indexOf(pawn) }}>
            <SymptomCard />
            <span class={classes("verdict", isSick(pawn) && "sick")}>
              {isSick(pawn) ? <Picture name={woodcut("symptom-4")} /> : <Icon name="gi:hearts" />}
              {words.term("health", isSick(pawn))}
            </span>
          </span>
        )}
      </Company>
      <p class={classes("verdict", doomed && "sick")} style={{ "--turn": order.length }}>
        {words.term("gate-doomed", doomed)}
      </p>
    </Scene>
  );
}
