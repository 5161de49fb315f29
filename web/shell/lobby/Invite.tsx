import { useSession } from "../net/session";
import { CopyLink, isLoopback, Qr, useSharedUrl } from "../ui/Share";
import { useWords } from "../words";

/** Those who came by the watch code can pass on only that. */
export function useInvitation(): { code: string; url: string } {
  const { code, watch_code } = useSession().table;
  return { code: code ?? watch_code, url: useSharedUrl(code ?? watch_code) };
}

export function Invite() {
  const words = useWords();
  const { code, url } = useInvitation();
  const watchUrl = useSharedUrl(useSession().table.watch_code);
  return (
    <>
      <div class="invite">
        <Qr url={url} />
        <p>
          {words.say("invite-how")}
          <b class="code">{code}</b>
        </p>
      </div>
      {isLoopback(url) && <p class="note">{words.say("invite-loopback")}</p>}
      <CopyLink label={words.say("invite-link")} url={url} />
      <details>
        <summary>{words.say("invite-more")}</summary>
        <CopyLink label={words.say("invite-tv")} url={`${url}/tv`} />
        <CopyLink label={words.say("invite-watch")} url={watchUrl} />
      </details>
    </>
  );
}
