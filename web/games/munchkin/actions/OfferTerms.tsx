/** The parts of a bargain that are not cards: with whom, and for how much of the treasure. */
import { useState } from "preact/hooks";
import type { PickingView } from "../../../generated/munchkin";
import { ofType } from "../../../shell/game-ui";
import { Face } from "../../../shell/play/players";
import { useWords } from "../../../shell/words";
import { useTable } from "../context";
import { ActionButton } from "./ActionButton";
import { OutcomeText } from "./OutcomeText";
import { outcomeOf } from "./outcome-words";
import { beginAgain, canBeginAgain } from "./pickable-cards";

/** Starts from the offer that is being answered, if there is one. */
export function useTerms() {
  const { view, actions } = useTable();
  const partner = view.private?.picking?.partner;
  const answered = view.public.offers.find(
    ({ seat, target }) => seat === partner && target === view.seat,
  );
  const [wanted, setTreasures] = useState(answered?.treasures ?? 1);
  const [first, setFirst] = useState(answered?.helper_first ?? false);
  const proposals = ofType(actions, "propose");
  const shares = [...new Set(proposals.map(({ treasures }) => treasures))];
  const treasures = Math.min(wanted, Math.max(0, ...shares));
  const proposal = proposals.find(
    (one) => one.treasures === treasures && one.helper_first === (first && treasures > 0),
  );
  return { shares, proposal, setTreasures, setFirst };
}

interface Props {
  picking: PickingView;
  terms: ReturnType<typeof useTerms>;
}

export function OfferTerms({
  picking,
  terms: { shares, proposal, setTreasures, setFirst },
}: Props) {
  const words = useWords();
  const { view, actions, run } = useTable();
  const { fight, players } = view.public;
  const { purpose, partner, picks } = picking;
  if (!fight || (purpose !== "ask_help" && purpose !== "offer_help")) return null;
  const others = [...players.keys()].filter((seat) => seat !== view.seat);
  const askable = canBeginAgain(view, actions) ? [null, ...others] : [partner];
  const ask = (seat: number | null) => {
    if (seat !== partner) run(...beginAgain({ ...picking, partner: seat }, null, picks));
  };
  return (
    <>
      <div class="note situation">
        {partner !== null && (
          <OutcomeText
            action={{
              type: purpose === "ask_help" ? "ask_for_help" : "offer_help",
              target: partner,
            }}
          />
        )}
      </div>
      {purpose === "ask_help" && <SeatChips seats={askable} current={partner} onChange={ask} />}
      {proposal && shares.length > 1 && (
        <section class="group">
          <h3>{words.say("terms-share", { most: shares.length - 1 })}</h3>
          <div class="chips shares">
            {shares.map((count) => (
              <button
                key={count}
                type="button"
                class="button"
                aria-label={words.say("worth-treasures", { treasures: count })}
                aria-pressed={count === proposal.treasures}
                onClick={() => setTreasures(count)}
              >
                {count}
              </button>
            ))}
            <label class="toggle">
              <input
                type="checkbox"
                checked={proposal.helper_first}
                disabled={proposal.treasures === 0}
                onChange={(input) => setFirst(input.currentTarget.checked)}
              />
              {words.say("terms-first")}
            </label>
          </div>
        </section>
      )}
    </>
  );
}

interface ChipsProps {
  /** Null is everyone. */
  seats: (number | null)[];
  current?: number | null;
  /** Without it, a tap picks the partner for a trade. */
  onChange?: (seat: number | null) => void;
}

export function SeatChips({ seats, current, onChange }: ChipsProps) {
  const words = useWords();
  const label = (seat: number | null) =>
    seat === null ? (
      words.say("terms-everyone")
    ) : (
      <>
        <Face seat={seat} />
        <span class="name">{words.name(seat)}</span>
        <HelperWorth seat={seat} />
      </>
    );
  return (
    <div class="chips seat-chips">
      {seats.map((seat) =>
        onChange ? (
          <button
            key={seat}
            type="button"
            class="button previewed"
            aria-pressed={seat === current}
            onClick={() => onChange(seat)}
          >
            {label(seat)}
          </button>
        ) : (
          <ActionButton key={seat} action={{ type: "pick_partner", target: seat as number }}>
            {label(seat)}
          </ActionButton>
        ),
      )}
    </div>
  );
}

/** What this player would add to this fight, which may be far less than their strength. */
function HelperWorth({ seat }: { seat: number }) {
  const words = useWords();
  const { view, preview } = useTable();
  const now = view.public.fight;
  const score = outcomeOf({ type: "ask_for_help", target: seat }, preview)?.result.fight;
  if (!now || !score) return null;
  const adds = score.players - now.players;
  return (
    <small class="outcome">
      {words.say("preview-helper", {
        winning: score.winning,
        adds: adds < 0 ? `−${-adds}` : `+${adds}`,
      })}
    </small>
  );
}
