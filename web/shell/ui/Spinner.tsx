/** Wherever the page waits, it says so, and says what is wrong once it knows. */
import "./spinner.css";
import { FluentResource } from "@fluent/bundle";
import { useEffect, useMemo, useState } from "preact/hooks";
import en from "../../../src/gamenight/words/locales/en/connection.ftl";
import zhCN from "../../../src/gamenight/words/locales/zh-CN/connection.ftl";
import zhTW from "../../../src/gamenight/words/locales/zh-TW/connection.ftl";
import type { Language } from "../language";
import { useDevice } from "../local-storage";
import { type LookForTrouble, useTrouble } from "../net/troubles";
import { linkTo, useRoute } from "../route";
import { Words } from "../words";

const LONG_MS = 5000;
const SOURCES: Record<Language, string> = { en, "zh-TW": zhTW, "zh-CN": zhCN };

/** Built in, because the catalogue may be the very thing that has not come. */
function useBuiltInWords(): Words {
  const language = useDevice().get("language");
  return useMemo(() => new Words(language, [new FluentResource(SOURCES[language])]), [language]);
}

function explain(words: Words, reason: LookForTrouble): string {
  const id = `trouble-${reason}`;
  return words.say(words.has(id) ? id : "trouble-other", { reason });
}

/** For a wait that keeps its page on the screen. Says nothing until the wait is long or fails. */
export function WaitingNote() {
  const words = useBuiltInWords();
  const trouble = useTrouble();
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), LONG_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!trouble && !isLong) return null;
  return (
    <p class="waiting-note" role="alert">
      <span>{trouble ? explain(words, trouble) : words.say("waiting-long")}</span>
      {trouble && <small>{words.say("waiting-again")}</small>}
    </p>
  );
}

export function Spinner() {
  const words = useBuiltInWords();
  const isFrontPage = useRoute().length === 0;
  return (
    <div class="waiting-for-server">
      <div class="spinner" />
      <p role="status">{words.say("waiting")}</p>
      <WaitingNote />
      {!isFrontPage && (
        <a class="button" href={linkTo()}>
          {words.say("waiting-leave")}
        </a>
      )}
    </div>
  );
}
