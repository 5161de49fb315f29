/** The games that the server has, and the words and cards of the one on the table. */
import { FluentResource } from "@fluent/bundle";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo, useRef } from "preact/hooks";
import type { Card, GameInfo, GameList } from "../generated/protocol";
import { type GameUi, uiOf } from "./game-ui";
import { request } from "./net/api";
import { useLoadedOnce } from "./net/loading";
import { useTitleFonts } from "./title-fonts";
import { Spinner } from "./ui/Spinner";
import { useWords, Words, WordsContext } from "./words";

export const GameListContext = createContext<GameList>({
  games: [],
  base_url: null,
  lan_url: null,
  upload_bytes: 0,
});

interface LoadedGame<C> {
  info: GameInfo;
  ui: GameUi;
  cards: ReadonlyMap<string, C>;
}

const GameContext = createContext<LoadedGame<Card> | null>(null);

export function useGameList(): GameList {
  return useContext(GameListContext);
}

export function useGame<C = Card>(): LoadedGame<C> {
  return useContext(GameContext) as LoadedGame<C>;
}

/** Keeps the last language until the next has loaded, so that switching loses no state. */
export function useCatalogue(folder: string, language: string): FluentResource | undefined {
  const path = `${folder}words/${language}`;
  const last = useRef<{ folder: string; resource: FluentResource } | null>(null);
  const resource = useLoadedOnce(
    path,
    async () => new FluentResource(await (await request(path)).text()),
  );
  if (resource) last.current = { folder, resource };
  return last.current?.folder === folder ? last.current.resource : undefined;
}

interface Props {
  game: string;
  /** A bot has no name, and goes by its character. */
  players?: readonly { name: string | null; character: string }[];
  /** Of the game's own cards. The newest if left out. */
  edition?: number | undefined;
  /** The cards of packs. */
  extra?: readonly Card[];
  /** Leaves the game's own cards out. */
  onlyExtra?: boolean;
  children: ComponentChildren;
}

/** Gives its children one game's words, cards and look. */
export function GameProvider({ game, players = [], edition, extra, onlyExtra, children }: Props) {
  const { language, resources } = useWords();
  const info = useGameList().games.find((one) => one.name === game);
  const catalogue = useCatalogue(`games/${game}/`, language);
  const path = `games/${game}/cards?edition=${edition ?? info?.edition}`;
  const own = useLoadedOnce<Card[]>(path, async () => (await request(path)).json());
  const cards = useMemo(
    () => own && [...(onlyExtra ? [] : own), ...(extra ?? [])],
    [own, extra, onlyExtra],
  );
  const cast = JSON.stringify(players.map(({ name, character }) => [name, character]));

  const loaded = useMemo(
    () => info && cards && { info, ui: uiOf(game), cards: new Map(cards.map((c) => [c.id, c])) },
    [game, info, cards],
  );
  const words = useMemo(() => {
    if (!catalogue || !cards) return null;
    const all = [...resources.slice(0, 1), catalogue];
    const nameless = new Words(language, all);
    const names = (JSON.parse(cast) as [string | null, string][]).map(
      ([name, character]) => name ?? nameless.term("character", character),
    );
    const cardNames = new Map(cards.map((card) => [card.id, card.name[language] ?? card.id]));
    return new Words(language, all, names, cardNames);
  }, [language, resources, catalogue, cards, cast]);

  const titles = useTitleFonts(game, language, !!loaded && !!words);

  if (!loaded || !words) return <Spinner />;
  return (
    <GameContext.Provider value={loaded}>
      <WordsContext.Provider value={words}>
        <div class={`theme ${game}`} style={{ "--titles": titles }}>
          {children}
        </div>
      </WordsContext.Provider>
    </GameContext.Provider>
  );
}
