import { useMemo, useState } from "preact/hooks";
import type { Replay } from "../../generated/protocol";
import { Honours } from "../evening/Honours";
import { useGame } from "../games";
import { Log } from "../play/log/Log";
import { useRoomForSidebar } from "../play/log/Sidebar";
import { type Player, PlayersContext } from "../play/players";
import { ShownFor } from "../play/shown-for";
import { goTo, linkTo } from "../route";
import { LanguageChoice } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { CardReader } from "../ui/Sentence";
import { CopyLink, sharedUrl, useServerUrl } from "../ui/Share";
import { Sheet } from "../ui/Sheet";
import { useWords } from "../words";
import { type Eyes, unpack } from "./unpack";
import { useReplayPosition } from "./use-replay-position";

export function Viewer({ replay, stored }: { replay: Replay; stored: boolean }) {
  const words = useWords();
  const { ui } = useGame();
  const moves = useMemo(() => unpack(replay), [replay]);
  const [eyes, setEyes] = useState<Eyes>("all");
  const [sheet, setSheet] = useState<"share" | "story" | "log" | null>(null);
  const projector = useReplayPosition(replay.game, moves, eyes);
  const { playback, position, last, running } = projector;
  const { view, event, log } = playback;
  const roomy = useRoomForSidebar();
  const url = sharedUrl(useServerUrl(), linkTo("replay", replay.game_id));
  const everyEyes: Eyes[] = ["all", "public", ...replay.players.keys()];
  const players = replay.players.map(
    ({ character }, seat): Player => ({
      character,
      state: "here",
      remark: playback.bubbles.get(seat),
    }),
  );
  const logList = <Log log={log} seat={view.seat} open />;

  return (
    <PlayersContext.Provider value={players}>
      <CardReader>
        <div class="game-screen replay">
          <header class="bar">
            <IconButton
              icon="gi:exit-door"
              label={words.say("back")}
              onClick={() => (history.length > 1 ? history.back() : goTo())}
            />
            <h1 class="status">{ui.status({ ...view, seat: null }, words)}</h1>
            <div class="bar-tools">
              <IconButton
                icon="gi:scroll-quill"
                label={words.say("replay-story")}
                onClick={() => setSheet("story")}
              />
              <IconButton
                icon="gi:share"
                label={words.say("replay-share")}
                onClick={() => setSheet("share")}
              />
              {!roomy && (
                <IconButton
                  icon="gi:chat-bubble"
                  label={words.say("tab-log")}
                  onClick={() => setSheet("log")}
                />
              )}
            </div>
          </header>
          <main class="stage">
            <ShownFor.Provider value={playback.duration}>
              <ui.Table
                view={view}
                event={event}
                log={log}
                actions={[]}
                promptId={null}
                act={() => false}
                isFollowingUp={false}
                hint={null}
                mode="replay"
                hands={eyes === "all" ? (moves[position]?.private ?? null) : null}
              />
            </ShownFor.Provider>
          </main>
          {roomy && <aside class="sidebar">{logList}</aside>}
          <footer class="transport">
            <input
              type="range"
              min={0}
              max={last}
              value={position}
              aria-label={words.say("replay-position")}
              onInput={(input) => projector.jump(input.currentTarget.valueAsNumber)}
            />
            <IconButton
              icon="gi:previous-button"
              label={words.say("replay-previous")}
              onClick={projector.back}
            />
            <IconButton
              icon={running ? "gi:pause-button" : "gi:play-button"}
              label={running ? words.say("pause") : words.say("replay-play")}
              onClick={projector.toggle}
            />
            <IconButton
              icon="gi:next-button"
              label={words.say("replay-next")}
              onClick={projector.step}
            />
            <select
              aria-label={words.say("replay-eyes")}
              onChange={(input) => setEyes(everyEyes[input.currentTarget.selectedIndex] as Eyes)}
            >
              {everyEyes.map((one) => (
                <option key={one} selected={one === eyes}>
                  {typeof one === "number"
                    ? words.say("replay-eyes-seat", { seat: one })
                    : words.term("replay-eyes", one)}
                </option>
              ))}
            </select>
          </footer>
          {sheet === "story" && (
            <Sheet title={words.say("replay-story")} onClose={() => setSheet(null)} wide>
              <Honours honours={replay.honours ?? []} />
              <ui.Summary moves={moves} />
            </Sheet>
          )}
          {sheet === "log" && (
            <Sheet title={words.say("tab-log")} onClose={() => setSheet(null)}>
              <div class="sidebar">{logList}</div>
            </Sheet>
          )}
          {sheet === "share" && (
            <Sheet title={words.say("replay-share")} onClose={() => setSheet(null)}>
              {stored && <CopyLink label={words.say("replay-link")} url={url} />}
              {stored && (
                // From the server, because the browsers inside chat apps cannot save a `blob:`.
                <a class="button primary" href={`api/replays/${replay.game_id}`} download>
                  {words.say("replay-save")}
                </a>
              )}
              <LanguageChoice />
            </Sheet>
          )}
        </div>
      </CardReader>
    </PlayersContext.Provider>
  );
}
