/** A game at a table: the status line, the game's own table, and all that goes round it. */
import "./frame.css";
import "./play.css";
import { useEffect, useState } from "preact/hooks";
import type { TableInfo, Update } from "../../generated/protocol";
import type { Tagged } from "../game-ui";
import { useGame } from "../games";
import { TvInvite } from "../lobby/TvLobby";
import { useSession } from "../net/session";
import { useWatch } from "../observable";
import { useMusic } from "../sounds";
import { classes } from "../ui/classes";
import { IconButton } from "../ui/Icon";
import { preloadPictures } from "../ui/Picture";
import { CardReader } from "../ui/Sentence";
import { Sheet } from "../ui/Sheet";
import { useWords } from "../words";
import { useActionQueue } from "./actions/action-queue";
import { useAlerts } from "./alerts";
import { Announcer, Log } from "./log/Log";
import { Sidebar, useRoomForSidebar, useUnreadChat } from "./log/Sidebar";
import { Menu } from "./Menu";
import { MusicButton } from "./MusicButton";
import { Notices, WindowTimer } from "./Notices";
import { PassDevice, useHandOver } from "./PassDevice";
import type { Playback } from "./playback";
import { type Player, PlayersContext } from "./players";
import { Results } from "./Results";
import { RulesSheet } from "./RulesSheet";
import { ShownFor } from "./shown-for";
import { Tips } from "./Tips";

/** An event that is staged for this long is kept out of the log until it has been seen. */
const SUSPENSE_BEATS = 5;

interface Props {
  update: Update;
  playback: Playback;
  tv: boolean;
}

export function GameScreen({ update, playback, tv }: Props) {
  const words = useWords();
  const session = useSession();
  const { ui } = useGame();
  const { view, event, log, isPlaying } = useWatch(playback);
  const [sheet, setSheet] = useState<"menu" | "rules" | "side" | null>(null);
  const close = () => setSheet(null);
  const roomy = useRoomForSidebar(tv);
  const unread = useUnreadChat();
  const handOver = useHandOver(update, isPlaying);

  // A question that was already on the screen stays open while other things are shown.
  const seen = update.prompt?.id === playback.promptId && !session.table.match?.paused;
  const prompt = seen && session.online && handOver.to === null ? update.prompt : null;
  const actions = (prompt?.actions ?? []) as Tagged[];
  const { act, isFollowingUp } = useActionQueue(prompt, view.seat);
  const hint = session.hint?.prompt === prompt?.id ? session.hint : null;
  const over = update.over && !isPlaying;
  const told = event && ui.beats(event) >= SUSPENSE_BEATS ? log.slice(0, -1) : log;
  const status = ui.status(view, words);
  const players = playersAt(session.table, playback);
  const isBot = (seat: number) => ["bot", "stood-in"].includes(players[seat]?.state ?? "");
  const coach = !over && !session.table.match?.paused && (
    <Tips view={view} actions={actions} log={log} promptId={prompt?.id} hint={hint} onAct={act} />
  );
  useAlerts(update, playback);
  useMusic((tv && !over && ui.music) || null);
  useEffect(() => preloadPictures(ui.stagePictures ?? []), [ui]);

  if (handOver.to !== null) {
    if (sheet) close();
    return <PassDevice key={handOver.to} seat={handOver.to} log={told} onReady={handOver.accept} />;
  }
  return (
    <PlayersContext.Provider value={players}>
      <CardReader>
        <div
          class={classes("game-screen live", tv && "tv")}
          data-move={update.move}
          data-prompt={prompt?.id}
          data-still={!isPlaying && !isFollowingUp && !view.waiting_for.some(isBot)}
        >
          <header
            class={classes(
              "bar",
              prompt?.required && "your-move",
              !session.online && "disconnected",
            )}
          >
            <IconButton
              icon="gi:hamburger-menu"
              label={words.say("menu")}
              onClick={() => setSheet("menu")}
            />
            <h1 class="status" aria-live="polite">
              {session.online ? status : <span role="alert">{words.say("offline")}</span>}
            </h1>
            <WindowTimer />
            <div class="bar-tools">
              {isPlaying && !prompt?.required && !tv && (
                <IconButton
                  icon="gi:fast-forward-button"
                  label={words.say("skip")}
                  onClick={() => playback.skip()}
                />
              )}
              {tv && <MusicButton />}
              {prompt?.required && (
                <IconButton
                  icon="gi:light-bulb"
                  label={words.say("hint")}
                  onClick={() => session.askForHint(prompt.id)}
                />
              )}
              <IconButton
                icon="gi:open-book"
                label={words.say("rules")}
                onClick={() => setSheet("rules")}
              />
              {!roomy && !tv && (
                <IconButton
                  icon="gi:chat-bubble"
                  label={words.say("side")}
                  marked={unread.any}
                  onClick={() => setSheet("side")}
                />
              )}
            </div>
          </header>
          <Notices />
          {!roomy && coach}
          <main class="stage">
            <ShownFor.Provider value={playback.duration}>
              <ui.Table
                key={view.seat}
                view={view}
                event={event}
                log={log}
                actions={actions}
                promptId={prompt?.id ?? null}
                act={act}
                isFollowingUp={isFollowingUp}
                hint={(hint?.action as Tagged) ?? null}
                mode={tv ? "tv" : "play"}
                hands={null}
              />
            </ShownFor.Provider>
            {over && <Results update={update} tv={tv} />}
          </main>
          {roomy && tv && (
            <aside class="sidebar">
              <Log log={told.slice(-30)} seat={null} />
              <TvInvite />
            </aside>
          )}
          {roomy && !tv && (
            <aside class="sidebar">
              {coach}
              <Sidebar view={view} log={told} unread={unread} />
            </aside>
          )}
          <Announcer log={log} />
          {sheet === "menu" && <Menu onClose={close} onHandOver={handOver.offer} />}
          {sheet === "rules" && <RulesSheet onClose={close} />}
          {sheet === "side" && !roomy && (
            <Sheet title={words.say("side")} onClose={close}>
              <div class="sidebar">
                <Sidebar view={view} log={told} unread={unread} onSaid={close} />
              </div>
            </Sheet>
          )}
        </div>
      </CardReader>
    </PlayersContext.Provider>
  );
}

function playersAt(table: TableInfo, playback: Playback): Player[] {
  return (table.match?.players ?? []).map((player, seat) => {
    const person = table.people.find((one) => one.id === player.person);
    const presence = person?.connected ? "here" : "away";
    const state = !person ? "bot" : player.stood_in_for ? "stood-in" : presence;
    const { character, temperament } = player;
    return { character, temperament, state, remark: playback.bubbles.get(seat) };
  });
}
