/** Two sides, their strengths, and what hangs on it. */
import { useState } from "preact/hooks";
import type { FightView } from "../generated/munchkin";
import { seatColour } from "../shell/parts/Avatar";
import { classes } from "../shell/parts/classes";
import { Icon } from "../shell/parts/Icon";
import { Sheet } from "../shell/parts/Sheet";
import { Face } from "../shell/play/players";
import { useWords } from "../shell/words";
import { CardButton } from "./CardButton";
import { BadStuff, Pip } from "./cards";
import { useCards, useTable } from "./context";
import { keyed } from "./lists";
import { fightersOf, type Side, Sum } from "./Sum";

export function Fight({ fight }: { fight: FightView }) {
  const words = useWords();
  const { look } = useTable();
  const [opened, open] = useState<Side | null>(null);
  const state = fight.given_up ? "running" : fight.winning ? "winning" : "losing";
  const isTie = fight.players === fight.monsters;
  const strength = (side: Side) => (
    <button
      type="button"
      class={classes("strength", side, fight.winning === (side === "players") && "ahead")}
      aria-label={words.say("strength-label", { side, strength: fight[side] })}
      aria-haspopup="dialog"
      onClick={() => open(side)}
    >
      <b key={fight[side]}>{fight[side]}</b>
    </button>
  );
  return (
    <div class={classes("fight", state)}>
      <div class={`heroes of-${fightersOf(fight).length}`}>
        {fightersOf(fight).map((seat) => (
          <Hero key={seat} seat={seat} fight={fight} />
        ))}
      </div>
      <div class="clash">
        {strength("players")}
        <Icon name="gi:crossed-swords" />
        {strength("monsters")}
        <p key={state} class="verdict">
          {words.say(`fight-${state}`, { tie: isTie })}
        </p>
      </div>
      <div class="foes" style={{ "--foes": Math.min(fight.foes.length, 3) }}>
        {fight.foes.map(({ foe, card, lines }) => (
          <CardButton key={foe} id={card} place="fight">
            <span class="enhancers">
              {keyed(
                lines.flatMap((line) => (line.card && line.card !== card ? line.card : [])),
              ).map(([key, other]) => (
                <Pip key={key} id={other} />
              ))}
            </span>
          </CardButton>
        ))}
      </div>
      <Sum fight={fight} side="players" />
      <Stakes fight={fight} />
      <Sum fight={fight} side="monsters" />
      {opened && (
        <Sheet title={words.say("sum-title", { side: opened })} onClose={() => open(null)}>
          <Sum fight={fight} side={opened} onLook={look} />
          <p class="note">{words.say("sum-ties", fight)}</p>
          {fight.deal && fight.helper !== null && (
            <p>{words.say("event-helper-joined", { seat: fight.helper, deal: fight.deal })}</p>
          )}
        </Sheet>
      )}
    </div>
  );
}

function Hero({ seat, fight }: { seat: number; fight: FightView }) {
  const words = useWords();
  const needs = fight.runners.find((runner) => runner.seat === seat)?.needs ?? [];
  return (
    <div class="hero" style={{ "--seat": seatColour(seat) }}>
      <Face seat={seat} />
      <span class="name">{words.name(seat)}</span>
      {needs.length > 0 && (
        <span class="needs">
          {needs.map((face) => words.say("run-needs", { face })).join(" / ")}
        </span>
      )}
    </div>
  );
}

function Stakes({ fight }: { fight: FightView }) {
  const words = useWords();
  const cardOf = useCards();
  const [only] = fight.foes.length === 1 ? fight.foes.map(({ card }) => cardOf(card)) : [];
  const special = only?.special[words.language];
  return (
    <div class="stakes">
      {!fight.given_up && (
        <p class={classes("prize", fight.would_win.length > 0 && "final")}>
          <Icon name={fight.would_win.length ? "gi:crown" : "gi:locked-chest"} />{" "}
          {fight.would_win.length
            ? words.say("fight-for-the-game", { seats: fight.would_win })
            : words.say("fight-prize", fight)}
        </p>
      )}
      {only && <BadStuff card={only} />}
      {special && <p class="special">{special}</p>}
    </div>
  );
}
