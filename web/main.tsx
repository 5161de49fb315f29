import "./shell/base.css";
import "./shell/parts/parts.css";
import { render } from "preact";
import { bristol } from "./bristol";
import { App } from "./shell/App";
import { registerGames } from "./shell/game-ui";

registerGames({ bristol });
render(<App />, document.getElementById("app") as HTMLElement);
