import "./cards.css";
import "./table.css";
import "./banners.css";
import "./mat.css";
import "./room.css";
import "./door.css";
import "./drama.css";
import "./fight.css";
import "./papers.css";
import "./story.css";
import type { GameUi } from "../shell/game-ui";
import { labelFor } from "./ActionBar";
import { advance } from "./advance";
import { Gallery } from "./Gallery";
import { status, tips } from "./guidance";
import { attacks, beats, sound, touches } from "./moments";
import { FACES } from "./pictures";
import { inOneSentence } from "./retelling";
import { Story } from "./Story";
import { Cover } from "./scenery";
import { Table } from "./Table";
import { Talk } from "./Talk";
import type { Munchkin } from "./types";

export const munchkin: GameUi<Munchkin> = {
  Table,
  Cover,
  Story,
  Talk,
  Gallery,
  faces: FACES,
  guide: {
    goal: "gi:crown",
    turn: "gi:wooden-door",
    fight: "gi:crossed-swords",
    meddling: "gi:backstab",
    help: "gi:shaking-hands",
    running: "gi:sprint",
    items: "gi:breastplate",
    roles: "gi:graduate-cap",
    death: "gi:tombstone",
  },
  status,
  actionInWords: labelFor,
  advance,
  beats,
  sound,
  inOneSentence,
  touches,
  attacks,
  showsHandOpenly: true,
  tips,
};
