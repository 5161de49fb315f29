import "./board/parchment.css";
import "./table.css";
import "./board/map.css";
import "./board/pieces.css";
import "./board/dice.css";
import "./actions/sheets.css";
import "./animation/event-overlay.css";
import type { GameUi } from "../../shell/game-ui";
import { actionInWords, status, tips } from "./actions/status-and-tips";
import { Talk } from "./actions/Talk";
import { advance } from "./animation/apply-event";
import { attacks, beats, sound, touches } from "./animation/event-timing";
import { inOneSentence, retell } from "./animation/log-sentences";
import { Cover } from "./board/Cover";
import { Gallery } from "./cards/CardFace";
import { FACES } from "./cards/icons";
import { Summary } from "./results/Summary";
import { Table } from "./Table";
import type { Bristol } from "./types";

export const bristol: GameUi<Bristol> = {
  Table,
  Cover,
  Summary,
  Talk,
  Gallery,
  faces: FACES,
  guide: {
    goal: "gi:medieval-gate",
    plague: "gi:plague-doctor-profile",
    round: "gi:rolling-dices",
    turn: "gi:hand",
    moves: "gi:push",
    outbreak: "gi:rat",
    remedies: "gi:potion-ball",
    ghosts: "gi:ghost",
  },
  status,
  actionInWords,
  advance,
  beats,
  sound,
  retell,
  inOneSentence,
  isHeading: (event) => event.type === "round_began",
  touches,
  attacks,
  tips,
  asksOnlyTheConcerned: true,
};
