import "./parchment.css";
import "./table.css";
import "./map.css";
import "./pieces.css";
import "./dice.css";
import "./papers.css";
import "./drama.css";
import type { GameUi } from "../shell/game-ui";
import { advance } from "./advance";
import { Cover } from "./Cover";
import { Gallery } from "./cards";
import { actionInWords, status, tips } from "./guidance";
import { attacks, beats, sound, touches } from "./moments";
import { FACES } from "./pictures";
import { inOneSentence, retell } from "./retelling";
import { Story } from "./Story";
import { Table } from "./Table";
import { Talk } from "./Talk";
import type { Bristol } from "./types";

export const bristol: GameUi<Bristol> = {
  Table,
  Cover,
  Story,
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
