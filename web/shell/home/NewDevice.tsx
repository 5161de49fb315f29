/** Where a seat's private link leads. It waits for a tap, so that a link preview cannot spend it. */
import { device } from "../device";
import { api } from "../net/api";
import { Icon } from "../parts/Icon";
import { linkTo } from "../route";
import { useWords } from "../words";
import { useAttempt } from "./attempt";

export function NewDevice({ code, linkKey }: { code: string; linkKey: string }) {
  const words = useWords();
  const { busy, attempt, complaint } = useAttempt();
  const move = async () => {
    device.keepToken(code, (await api.changeDevice(code, linkKey)).token);
    location.replace(linkTo(code));
  };
  return (
    <main class="page narrow dead-end">
      <Icon name="gi:smartphone" />
      <h1>{words.say("device-arrive")}</h1>
      <button type="button" class="button primary" disabled={busy} onClick={() => attempt(move)}>
        {words.say("device-take")}
      </button>
      {complaint}
    </main>
  );
}
