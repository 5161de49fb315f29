/** The table's name, its score and its honours, in the reader's language. */
import { FluentResource } from "@fluent/bundle";
import { useMemo } from "preact/hooks";
import type { Competitor, Honour, ScoreInfo, Standing, TableInfo } from "../../generated/protocol";
import { hasUi, uiOf } from "../game-ui";
import { useGame } from "../games";
import { request } from "../net/api";
import { useLoadedOnce } from "../net/loading";
import type { IconName } from "../ui/Icon";
import type { PictureName } from "../ui/Picture";
import { useWords, Words } from "../words";

export function tableName(table: TableInfo, words: Words): string {
  const name = table.people[0]?.name;
  return table.name ?? (name ? words.say("table-of", { name }) : words.say("table-of-nobody"));
}

export function faceOf({ game, character }: Competitor): IconName | PictureName | undefined {
  return hasUi(game) ? uiOf(game).faces[character] : undefined;
}

export function factOf(honour: Honour, words: Words): string {
  const fact = words.say(`honour-fact-${honour.title}`, honour);
  return honour.tied_with ? words.say("honour-record", { fact, others: honour.tied_with }) : fact;
}

export interface ScoreLine extends Standing {
  name: string;
  /** Those with equal wins share a place. */
  place: number;
  /** Empty unless there is a streak to tell of. */
  run: string;
}

export interface ScoreWords {
  /** A bot is listed once it has won. */
  lines: ScoreLine[];
  rivalries: string[];
  nameOf: (who: Competitor) => string;
}

/** A score spans games, so this waits for the catalogues of those that are not on the table. */
export function useScoreWords(score: ScoreInfo | null): ScoreWords | null {
  const words = useWords();
  const { language } = words;
  const named = [
    ...(score?.standings ?? []).map(({ who }) => who),
    ...(score?.results ?? []),
    ...(score?.rivalries ?? []),
  ];
  const current = useGame().info.name;
  const others = [...new Set(named.map(({ game }) => game))].filter((game) => game !== current);
  const catalogues = useLoadedOnce(`score/${language}/${others}`, () =>
    Promise.all(
      others.map(async (game) => {
        const source = await (await request(`games/${game}/words/${language}`)).text();
        return [game, new Words(language, [new FluentResource(source)])] as const;
      }),
    ),
  );
  const isReady = !others.length || catalogues;
  return useMemo(
    () => (score && isReady ? inWords(score, words, new Map(catalogues)) : null),
    [score, isReady, words, catalogues],
  );
}

function inWords(score: ScoreInfo, words: Words, others: Map<string, Words>): ScoreWords {
  const { standings } = score;
  const wordsOf = (game: string) => others.get(game) ?? words;
  const nameOf = (who: Competitor) =>
    who.name ?? wordsOf(who.game).term("character", who.character);
  const names = new Map(standings.map(({ who }) => [who.id, nameOf(who)]));
  const runOf = ({ streak, best_streak: best }: Standing) => {
    if (streak > 1) return words.say("score-streak", { streak });
    return best > 1 ? words.say("score-best-streak", { streak: best }) : "";
  };
  return {
    lines: standings
      .filter(({ who, wins }) => who.name !== null || wins > 0)
      .map((standing) => ({
        ...standing,
        name: nameOf(standing.who),
        place: 1 + standings.filter(({ wins }) => wins > standing.wins).length,
        run: runOf(standing),
      })),
    rivalries: score.rivalries.map(({ game, by, victim, count }) =>
      wordsOf(game).say("score-attacks", { by: names.get(by), victim: names.get(victim), count }),
    ),
    nameOf,
  };
}
