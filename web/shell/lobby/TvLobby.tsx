/** The shared screen before a game: how to join, and who has. */

import { useGame } from "../games";
import { useSession } from "../net/session";
import { Qr } from "../ui/Share";
import { useWords } from "../words";
import { EndedNotice } from "./EndedNotice";
import { useInvitation } from "./Invite";
import { SeatLabel } from "./Seats";

export function TvLobby() {
  const words = useWords();
  const { Cover } = useGame().ui;
  return (
    <main class="tv tv-lobby">
      <section class="game-box">
        <div class="cover">
          <Cover />
          <h1>{words.say("game-title")}</h1>
        </div>
        <p>{words.say("game-tagline")}</p>
        <EndedNotice />
        <TvInvite />
      </section>
      <ol class="panel seats">
        {useSession().table.seats.map((seat, number) => (
          <li key={seat.character}>
            <SeatLabel seat={seat} number={number} />
          </li>
        ))}
      </ol>
    </main>
  );
}

export function TvInvite() {
  const { code, url } = useInvitation();
  return (
    <div class="tv-invite">
      <Qr url={url} />
      <p>
        {url.replace(/^https?:\/\/|\/?#.*$/g, "")}
        <b class="code">{code}</b>
      </p>
    </div>
  );
}
