/** One tap makes a picture of the result, to share or to save. */
import "./evening.css";
import { useState } from "preact/hooks";
import type { Result, ScoreInfo } from "../../generated/protocol";
import { useGame } from "../games";
import { useSession } from "../net/session";
import { usePlayers } from "../play/players";
import { Icon } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { useWords } from "../words";
import { drawResult } from "./result-picture";
import { faceOf, factOf, type ScoreWords, tableName, useScoreWords } from "./score-words";

const MOST_SCORE_LINES = 10;

interface Made {
  /** A `data:` address, because the browsers inside chat apps cannot save a `blob:`. */
  address: string;
  file: File;
}

function asFile(address: string, name: string): File {
  const bytes = Uint8Array.from(atob(address.split(",")[1] ?? ""), (byte) => byte.charCodeAt(0));
  return new File([bytes], name, { type: "image/png" });
}

/** Never on plain HTTP, which is not a secure context. */
function canShare({ file }: Made): boolean {
  return navigator.canShare?.({ files: [file] }) ?? false;
}

/** If it is cancelled or refused, the picture is still on the screen, with a button to try again. */
function share({ file }: Made): void {
  navigator.share({ files: [file] }).catch(() => undefined);
}

export function SharePicture({ score, result }: { score: ScoreInfo; result: Result }) {
  const words = useWords();
  const { table } = useSession();
  const { faces } = useGame().ui;
  const players = usePlayers();
  const said = useScoreWords(score);
  const [made, setMade] = useState<Made | "drawing" | null>(null);
  const winners = result.winners.map(({ seat }) => seat);
  const verdict = words.say("results-winners", { winners });
  const portrait = (seat: number) => ({ seat, face: faces[players[seat]?.character ?? ""] });

  const make = async (theme: CSSStyleDeclaration, { lines, rivalries }: ScoreWords) => {
    setMade("drawing");
    const date = new Date(result.ended * 1000);
    const day = date.toLocaleDateString(words.language, { dateStyle: "long" });
    const canvas = await drawResult(theme, {
      table: tableName(table, words),
      subtitle: `${words.say("game-title")} · ${day}`,
      verdict,
      winners: winners.map(portrait),
      honours: score.honours.map((honour) => ({
        ...portrait(honour.seat),
        name: words.name(honour.seat),
        title: words.term("honour", honour.title),
        fact: factOf(honour, words),
      })),
      scoreHeading: words.say("score-after", score),
      score: lines.slice(0, MOST_SCORE_LINES).map(({ who, name, run, wins }) => ({
        seat: who.seat,
        face: faceOf(who),
        name,
        run,
        wins: words.say("score-wins", { wins }),
      })),
      rivalries,
    });
    const address = canvas.toDataURL("image/png");
    const picture = { address, file: asFile(address, `${result.game}-${result.id}.png`) };
    setMade(picture);
    if (canShare(picture)) share(picture);
  };

  return (
    <>
      <button
        type="button"
        class="button share-picture"
        disabled={!said || made === "drawing"}
        onClick={(event) => said && make(getComputedStyle(event.currentTarget), said)}
      >
        <Icon name="gi:photo-camera" /> {words.say("picture-make")}
      </button>
      {made && made !== "drawing" && (
        <Sheet title={words.say("picture-title")} onClose={() => setMade(null)}>
          <p class="note">{words.say("picture-help")}</p>
          <div class="row">
            {canShare(made) && (
              <button type="button" class="button primary" onClick={() => share(made)}>
                {words.say("picture-share")}
              </button>
            )}
            <a class="button" href={made.address} download={made.file.name}>
              {words.say("picture-save")}
            </a>
          </div>
          <img class="result-picture" src={made.address} alt={verdict} />
        </Sheet>
      )}
    </>
  );
}
