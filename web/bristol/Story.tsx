/** After the game: who caught the plague, when and from whose card, and who lied. */
import type { Deal, Event, PrivateView } from "../generated/bristol";
import { isSame, type StoryProps } from "../shell/game-ui";
import { useWords } from "../shell/words";
import { SymptomCard } from "./cards";
import { PawnFace } from "./Rider";
import { Standings } from "./Standings";
import type { Bristol } from "./types";

interface Infection {
  pawn: number;
  round: number;
  /** Empty if the cards did not come from an outbreak. */
  deals: Deal[];
  cause: "deal" | "outbreak" | "pomander";
}

interface Lie {
  number: number;
  speaker: number;
  round: number;
  claim: Event;
  truth: PrivateView;
}

function isLie(claim: Event, truth: PrivateView): boolean {
  if (claim.type === "claim_symptoms") return !isSame(claim.symptoms, truth.symptoms);
  return claim.type === (truth.plagued ? "claim_healthy" : "claim_plague");
}

function storyOf(moves: StoryProps<Bristol>["moves"]) {
  const [infections, lies] = [new Map<number, Infection>(), [] as Lie[]];
  let [round, deals] = [0, [] as Deal[]];
  const infect = (pawn: number) => {
    const own = deals.filter((deal) => deal.pawn === pawn);
    const cause = own.length ? "outbreak" : round ? "pomander" : "deal";
    infections.set(pawn, { pawn, round, deals: own, cause });
  };
  moves.forEach(({ events }, move) => {
    for (const event of events) {
      if (event.type === "round_began") [round, deals] = [event.round, []];
      if (event.type === "outbreak_dealt") deals = event.deals;
      if (event.type === "plague_caught") infect(event.seat);
      // A ghost's health is only that of its last cards.
      if (event.type === "ghost_dealt") infect(event.ghost);
      if (!("speaker" in event)) continue;
      const truth = moves[move - 1]?.private[event.speaker];
      if (truth && isLie(event, truth)) {
        lies.push({ number: lies.length, speaker: event.speaker, round, claim: event, truth });
      }
    }
  });
  return {
    infections: [...infections.values()].sort((one, other) => one.round - other.round),
    lies,
  };
}

export function Story({ moves }: StoryProps<Bristol>) {
  const words = useWords();
  const table = moves.at(-1)?.public;
  if (!table) return null;
  const { infections, lies } = storyOf(moves);
  const sick = infections.filter(({ pawn }) => pawn < table.players || table.pawns[pawn]?.plagued);
  return (
    <div class="story">
      {table.ending === "no_escape" && table.options.plagued_win && (
        <p class="ending">{words.say("story-plagued-win")}</p>
      )}
      <Standings moves={moves} table={table} />
      <h3>{words.say("story-plague")}</h3>
      {!sick.length && <p class="note">{words.say("story-no-plague")}</p>}
      {sick.map((infection) => (
        <section key={infection.pawn} class="chapter">
          <PawnFace pawn={infection.pawn} players={table.players} />
          <p>{words.say("story-caught", infection)}</p>
          <div class="sources">
            {[...infection.deals.entries()].map(([slot, deal]) => (
              <figure key={slot}>
                <SymptomCard value={deal.symptom} />
                <figcaption>{words.say("story-source", deal)}</figcaption>
              </figure>
            ))}
          </div>
        </section>
      ))}
      {lies.length > 0 && <h3>{words.say("story-lies")}</h3>}
      {lies.map(({ number, speaker, round, claim, truth }) => (
        <section key={number} class="chapter">
          <PawnFace pawn={speaker} players={table.players} />
          <p>
            {words.say("story-lie", {
              speaker,
              round,
              said: words.term("remark", claim),
              ...truth,
            })}
          </p>
        </section>
      ))}
    </div>
  );
}
