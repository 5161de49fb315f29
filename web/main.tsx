import "./shell/base.css";
import "./shell/parts/parts.css";
import { render } from "preact";
import { bristol } from "./bristol";
import { munchkin } from "./munchkin";
import { App } from "./shell/App";
import { registerGames } from "./shell/game-ui";
import { guardAgainstDoubleTaps } from "./shell/parts/double-tap";

guardAgainstDoubleTaps();
registerGames({ bristol, munchkin });
render(<App />, document.getElementById("app") as HTMLElement);
