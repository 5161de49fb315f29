/** A choice being put together by tapping things on the table. Nothing is sent until confirmed. */
import { useState } from "preact/hooks";
import type {
  Action,
  Colour,
  DicePreview,
  Move,
  PublicView,
  Remedy,
} from "../../../generated/bristol";
import { isSame, ofType } from "../../../shell/game-ui";
import { usePreview } from "../../../shell/play/actions/preview";
import type { Props } from "../types";

interface Picks {
  /** The remedy that is being aimed. */
  using: { card: string; remedy: Remedy } | null;
  dice: number[];
  rider: number | null;
  /** Which of the tapped rider's moves. */
  choice: number;
  /** Positions among the symptoms on offer. */
  symptoms: number[];
  cart: Colour | null;
  /** The action about which the player is being asked a second question. */
  pending: Action | null;
}

const NOTHING: Picks = {
  using: null,
  dice: [],
  rider: null,
  choice: 0,
  symptoms: [],
  cart: null,
  pending: null,
};

/** Adds or removes an item. Beyond `most`, the oldest pick gives way. */
function toggled(picked: number[], item: number, most: number): number[] {
  return picked.includes(item)
    ? picked.filter((one) => one !== item)
    : [...picked, item].slice(-most);
}

const ascending = (numbers: number[]) => [...numbers].sort((one, other) => one - other);

export function moveFor(table: PublicView, action: Action | undefined): Move | undefined {
  return table.moves.find(
    (move) => move.kind === action?.type && (action.type !== "push" || action.rider === move.rider),
  );
}

/** The actions that use one side of a remedy card. */
export function usesOf(actions: readonly Action[], card: string, remedy: Remedy): Action[] {
  if (remedy === "emerald")
    return actions.filter((one) => "emerald" in one && one.emerald === card);
  return actions.filter(
    (one) => one.type === `use_${remedy}` && "card" in one && one.card === card,
  );
}

export function usePlan({ view, actions, promptId }: Props) {
  const [made, setMade] = useState({ promptId, picks: NOTHING });
  const [studied, study] = useState<number | null>(null);
  const picks = made.promptId === promptId ? made.picks : NOTHING;
  const pick = (change: Partial<Picks>) =>
    setMade({ promptId, picks: { ...NOTHING, using: picks.using, ...change } });
  const table = view.public;

  const open = picks.using
    ? usesOf(actions, picks.using.card, picks.using.remedy)
    : actions.filter((one) => !("card" in one) && !("emerald" in one && one.emerald));
  const throws = ofType(open, "reroll", "throw_again", "use_arsenic", "use_chicken");
  const actionsOn = (pawn: number) => [
    ...open.filter((one) => moveFor(table, one)?.rider === pawn),
    ...ofType(open, "look_at_ghost").filter(({ ghost }) => ghost === pawn),
  ];
  const { symptoms = [], drawn = [] } = view.private ?? {};
  const onOffer = table.phase === "pomander" ? [...symptoms, ...drawn] : drawn;
  const chosen = ascending(picks.symptoms.map((position) => onOffer[position] as number));
  const riderActions = picks.rider === null ? [] : actionsOn(picks.rider);

  const ready: Action | undefined =
    riderActions.filter((one) => moveFor(table, one))[picks.choice] ??
    throws.find(({ dice }) => isSame(dice, ascending(picks.dice))) ??
    ofType(open, "keep_symptoms").find((keep) => isSame(keep.symptoms, chosen)) ??
    ofType(open, "place_symptom").find(
      ({ symptom, cart }) => symptom === chosen[0] && cart === picks.cart,
    );

  const previews = usePreview<DicePreview>(promptId);
  const isLocking = ready?.type === "use_arsenic";
  const choices = (isLocking ? previews?.locks : previews?.throws) ?? [];

  return {
    ...picks,
    ready,
    isLocking,
    /** What the chosen dice could lead to. */
    chances:
      ready && "dice" in ready ? choices.find(({ dice }) => isSame(dice, ready.dice)) : undefined,
    riderActions,
    /** The rider whose sheet is open. */
    studied,
    study,
    /** The symptoms to choose among, after leeches or a pomander. */
    onOffer: actions.length && drawn.length ? onOffer : [],
    /** Shown as if it had happened. */
    preview: moveFor(table, ready) ?? table.announced,
    isBegun: !isSame(picks, NOTHING),
    isBegunOnTable: picks.rider !== null || picks.dice.length > 0,
    /** A chicken's throw is ready that leaves out a die which could still be thrown. */
    keepsADie:
      ready !== undefined &&
      ofType(open, "use_chicken", "throw_again").some(
        ({ dice }) => dice.length > picks.dice.length,
      ),
    canTapDie: (die: number) => throws.some(({ dice }) => dice.includes(die)),
    actionsOn,
    canTapCart: ofType(open, "place_symptom").length > 0,
    tapDie: (die: number) => pick({ dice: toggled(picks.dice, die, 2) }),
    tapRider: (rider: number) => pick({ rider: rider === picks.rider ? null : rider }),
    tapCart: (cart: Colour) => pick({ cart, symptoms: picks.symptoms }),
    tapSymptom: (position: number) => {
      const most = table.phase === "pomander" ? 2 : 1;
      pick({ symptoms: toggled(picks.symptoms, position, most), cart: picks.cart });
    },
    choose: (choice: number) => pick({ rider: picks.rider, choice }),
    aim: (card: string, remedy: Remedy) => {
      const chicken = ofType(usesOf(actions, card, remedy), "use_chicken");
      const dice = [...new Set(chicken.flatMap((use) => use.dice))];
      pick({ using: { card, remedy }, dice });
    },
    askAbout: (pending: Action | null) => pick({ ...picks, pending }),
    clear: () => pick({ using: null }),
  };
}

export type Plan = ReturnType<typeof usePlan>;
