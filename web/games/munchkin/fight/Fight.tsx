/** Two sides, their strengths, and what hangs on it. */
import { useState } from "preact/hooks";
import type { FightView } from "../../../generated/munchkin";
import { keyed } from "../../../shell/lists";
import { classes } from "../../../shell/ui/classes";
import { Icon } from "../../../shell/ui/Icon";
import { Sheet } from "../../../shell/ui/Sheet";
import { useWords } from "../../../shell/words";
import { CardButton } from "../cards/CardButton";
import { BadStuff, Pip } from "../cards/CardFace";
import { signed } from "../cards/icons";
import { useCards, useTable } from "../context";
import { Hero } from "../players/Hero";
import { fightersOf, type Side, StrengthBreakdown } from "./StrengthBreakdown";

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
          <Fighter key={seat} seat={seat} fight={fight} />
        ))}
      </div>
      <div class="clash">
        {strength("players")}
        <Icon name="gi:crossed-swords" />
        {strength("monsters")}
        <p key={state} class="verdict">
          {words.say(`fight-${state}`, { tie: isTie })}
        </p>
        {!fight.given_up && (
          <p class="prize">
            <Icon name="gi:locked-chest" /> {words.say("fight-prize", fight)}
          </p>
        )}
      </div>
      <div class="foes" style={{ "--foes": Math.min(fight.foes.length, 3) }}>
        {fight.foes.map(({ foe, card, lines }) => (
          <CardButton key={foe} id={card} place="fight">
            <span class="enhancers">
              {keyed(
                lines.filter((line) => line.card && line.card !== card),
                (line) => `${line.card}`,
              ).map(([key, line]) => (
                <b key={key}>
                  {signed(line.amount)}
                  <Pip id={`${line.card}`} />
                </b>
              ))}
            </span>
          </CardButton>
        ))}
      </div>
      <StrengthBreakdown fight={fight} side="players" />
      <Stakes fight={fight} />
      <StrengthBreakdown fight={fight} side="monsters" />
      {opened && (
        <Sheet title={words.say("sum-title", { side: opened })} onClose={() => open(null)}>
          <StrengthBreakdown fight={fight} side={opened} onLook={look} />
          <SpecialRules fight={fight} />
          <p class="note">{words.say("sum-ties", fight)}</p>
          {fight.deal && fight.helper !== null && (
            <p>{words.say("event-helper-joined", { seat: fight.helper, deal: fight.deal })}</p>
          )}
        </Sheet>
      )}
    </div>
  );
}

function Fighter({ seat, fight }: { seat: number; fight: FightView }) {
  const words = useWords();
  const needs = fight.runners.find((runner) => runner.seat === seat)?.needs ?? [];
  return (
    <Hero seat={seat}>
      {needs.map((face) => words.say("run-needs", { face })).join(" / ") || null}
    </Hero>
  );
}

/** A short screen cuts the end off, so a long rule does not come before short Bad Stuff. */
function Stakes({ fight }: { fight: FightView }) {
  const words = useWords();
  const [only, ...others] = fight.foes.map(({ card }) => card).map(useCards());
  const badStuff = only && !others.length && <BadStuff card={only} />;
  const length = (text?: Record<string, string> | null) => text?.[words.language]?.length ?? 0;
  const isBadFirst = fight.given_up || length(only?.special) > 2 * length(only?.bad_stuff);
  return (
    <div class="stakes">
      {!fight.given_up && fight.would_win.length > 0 && (
        <p class="final">
          <Icon name="gi:crown" /> {words.say("fight-for-the-game", { seats: fight.would_win })}
        </p>
      )}
      {isBadFirst && badStuff}
      <SpecialRules fight={fight} />
      {!isBadFirst && badStuff}
    </div>
  );
}

export function SpecialRules({ fight }: { fight: FightView }) {
  const { language } = useWords();
  const monsters = [...new Set(fight.foes.map(({ card }) => card))].map(useCards());
  return (
    <>
      {monsters.map(
        ({ id, special }) =>
          special[language] && (
            <p key={id} class="special">
              <Pip id={id} /> {special[language]}
            </p>
          ),
      )}
    </>
  );
}
