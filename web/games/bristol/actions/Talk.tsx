/** Claims and accusations, one tap each. Nothing marks which are true. */
import type { Event } from "../../../generated/bristol";
import type { TalkProps } from "../../../shell/game-ui";
import { useSession } from "../../../shell/net/session";
import type { Playback } from "../../../shell/play/playback";
import { useWords } from "../../../shell/words";
import { SYMPTOMS } from "../cards/pictures";
import { outbreaksOf } from "../players/outbreak-count";
import { PawnFace } from "../players/Rider";
import type { Bristol } from "../types";

const PAIRS = SYMPTOMS.flatMap((low) =>
  SYMPTOMS.filter((high) => high >= low).map((high) => [low, high]),
);

/** The outbreak that is being shown has not yet dealt its cards. */
function outbreaksShown({ log, event }: Playback, seat: number): number {
  return outbreaksOf(log.filter((one) => one !== event) as Event[], seat);
}

export function Talk({ view, say }: TalkProps<Bristol>) {
  const words = useWords();
  const { playback } = useSession();
  const { seat, public: table } = view;
  if (seat === null || table.pawns[seat]?.is_out)
    return <p class="note">{words.say("talk-out")}</p>;
  const others = [...table.pawns.keys()].filter(
    (pawn) => pawn !== seat && !table.pawns[pawn]?.is_out,
  );
  const button = (remark: Parameters<typeof say>[0], label?: string) => {
    const spoken = words.term("remark", { ...remark, speaker: seat });
    return (
      <button key={spoken} type="button" class="button" title={spoken} onClick={() => say(remark)}>
        {label ?? spoken}
      </button>
    );
  };
  const claim = (remark: Parameters<typeof say>[0], label?: string) =>
    button(
      { ...remark, outbreaks_seen: playback ? outbreaksShown(playback, seat) : undefined },
      label,
    );
  return (
    <div class="claims">
      <p class="note">{words.say("talk-may-lie")}</p>
      <div class="row">
        {claim({ type: "claim_healthy" })}
        {claim({ type: "claim_plague" })}
      </div>
      <p class="note">{words.say("talk-i-hold")}</p>
      <div class="pairs">
        {PAIRS.map((symptoms) => claim({ type: "claim_symptoms", symptoms }, symptoms.join("+")))}
      </div>
      {others.map((pawn) => (
        <div key={pawn} class="about">
          <PawnFace pawn={pawn} players={table.players} />
          <span class="name">{words.name(pawn)}</span>
          {["trust", "suspect", "urge_push"].map((type) =>
            button({ type, pawn }, words.term("talk", type)),
          )}
        </div>
      ))}
    </div>
  );
}
