// boardgame.io, in memory, serving a small shedding game with hidden hands. It prints its address.
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";
import { follows } from "./shed.mjs";

const HAND = 7;

function deal(random, players) {
  const deck = random.Shuffle(Array.from({ length: 52 }, (_, card) => card));
  const hands = Array.from({ length: players }, () => deck.splice(0, HAND));
  return { hands, pile: [deck.pop()], deck };
}

const shed = {
  name: "shed",
  disableUndo: true, // Its fastest setting.
  setup: ({ ctx, random }) => deal(random, ctx.numPlayers),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play({ G, ctx, playerID, random }, card) {
      const hand = G.hands[playerID];
      if (!hand.includes(card) || !follows(card, G.pile.at(-1))) return INVALID_MOVE;
      hand.splice(hand.indexOf(card), 1);
      G.pile.push(card);
      if (!hand.length) Object.assign(G, deal(random, ctx.numPlayers));
    },
    draw({ G, playerID, random }) {
      if (!G.deck.length) G.deck = random.Shuffle(G.pile.splice(0, G.pile.length - 1));
      if (G.deck.length) G.hands[playerID].push(G.deck.pop());
    },
  },
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID] ?? [],
    hands: G.hands.map((hand) => hand.length),
    top: G.pile.at(-1),
    deck: G.deck.length,
  }),
};

const server = Server({ games: [shed], origins: false });
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0, backlog: 1024 } });
console.log(`http://127.0.0.1:${appServer.address().port}/`);
