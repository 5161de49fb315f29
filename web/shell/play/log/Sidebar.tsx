/** The log, table talk and chat: beside the table on a desktop, in a sheet on a phone. */
import { useEffect, useState } from "preact/hooks";
import type { Shapes, Tagged, View } from "../../game-ui";
import { useGame } from "../../games";
import { useSession } from "../../net/session";
import { Tabs } from "../../ui/Tabs";
import { useWords } from "../../words";
import { Chat } from "./Chat";
import { Log } from "./Log";

/** A tablet needs all of its width for the table. A TV's sidebar is narrower, and has no sheet. */
const ROOMY = matchMedia("(min-width: 1200px) and (min-height: 500px)");
const ROOMY_TV = matchMedia("(orientation: landscape) and (min-height: 500px)");

export function useRoomForSidebar(tv = false): boolean {
  const roomy = tv ? ROOMY_TV : ROOMY;
  const [matches, setMatches] = useState(roomy.matches);
  useEffect(() => {
    const follow = () => setMatches(roomy.matches);
    roomy.addEventListener("change", follow);
    return () => roomy.removeEventListener("change", follow);
  }, [roomy]);
  return matches;
}

export function useUnreadChat() {
  const lines = useSession().chat.length;
  const [read, setRead] = useState(lines);
  return { any: lines > read, markRead: () => setRead(lines) };
}

/** The game's quick remarks, if this device may make any. */
export function TableTalk({ view, onSaid }: { view: View<Shapes>; onSaid?: () => void }) {
  const session = useSession();
  const { Talk } = useGame().ui;
  const say = (remark: Record<string, unknown>) => {
    session.send({ type: "say", remark });
    onSaid?.();
  };
  return <Talk view={view} say={say} />;
}

interface Props {
  view: View<Shapes>;
  log: readonly Tagged[];
  unread: ReturnType<typeof useUnreadChat>;
  onSaid?: () => void;
}

type Tab = "log" | "talk" | "chat";

export function Sidebar({ view, log, unread, onSaid }: Props) {
  const words = useWords();
  const canTalk = view.seat !== null && view.waiting_for.length > 0;
  const tabs: Tab[] = canTalk ? ["log", "talk", "chat"] : ["log", "chat"];
  const [chosen, setTab] = useState<Tab>(unread.any && onSaid ? "chat" : "log");
  const tab = tabs.includes(chosen) ? chosen : "log";
  useEffect(() => {
    if (tab === "chat" && unread.any) unread.markRead();
  });
  const wordFor = (one: Tab) => words.term("tab", one) + (one === "chat" && unread.any ? " ●" : "");
  return (
    <>
      <Tabs tabs={tabs} current={tab} wordFor={wordFor} onChange={setTab} />
      {tab === "log" && <Log log={log} seat={view.seat} />}
      {tab === "talk" && (
        <div class="talk">
          <TableTalk view={view} onSaid={onSaid} />
        </div>
      )}
      {tab === "chat" && <Chat />}
    </>
  );
}
