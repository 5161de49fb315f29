/** Who is at a running game, and what its host can do about it. */
import type { Request, SeatInfo } from "../../generated/protocol";
import { useGame } from "../games";
import { SeatLabel } from "../lobby/Seats";
import { PaceSettings } from "../lobby/Settings";
import { useSession } from "../net/session";
import { Confirm } from "../ui/Confirm";
import { useWords } from "../words";

export function HostControls({ onDone }: { onDone: () => void }) {
  const words = useWords();
  const session = useSession();
  const { match, seats, spectators } = session.table;
  const { most_players } = useGame().info;
  const needsRoom = seats.length < most_players && seats.every(({ person }) => person !== null);
  if (!match) return null;
  const inCharge = session.isHost && !match.over;
  const send = (request: Request) => session.send(request) && onDone();
  return (
    <>
      <ol class="seats">
        {match.players.map((player, seat) => (
          <li key={player.character}>
            <SeatLabel seat={player} number={seat} />
            {inCharge && <SeatOffers player={player} seat={seat} />}
          </li>
        ))}
      </ol>
      {spectators > 0 && <p class="note">{words.say("spectators", { count: spectators })}</p>}
      <PaceSettings />
      {inCharge && (
        <div class="row">
          <button
            type="button"
            class="button"
            onClick={() => send({ type: "pause", paused: !match.paused })}
          >
            {match.paused ? words.say("resume") : words.say("pause")}
          </button>
          {needsRoom && (
            <button type="button" class="button" onClick={() => session.send({ type: "add_seat" })}>
              {words.say("host-make-room")}
            </button>
          )}
          <Confirm
            label={words.say("end-game")}
            warning={words.say("end-game-warning")}
            onConfirm={() => send({ type: "back_to_lobby" })}
          />
        </div>
      )}
    </>
  );
}

function SeatOffers({ player, seat }: { player: SeatInfo; seat: number }) {
  const words = useWords();
  const session = useSession();
  const { people, match, you } = session.table;
  const holder = people.find((person) => person.id === player.person);
  const unseated = people.filter(({ id }) => match?.players.every((one) => one.person !== id));
  const offers: [label: string, request: Request, warning?: string][] = [];
  if (holder && holder.id !== you && !player.stood_in_for) {
    offers.push([words.say("host-stand-in"), { type: "stand_in", seat }]);
  }
  for (const { id, name } of holder?.connected ? [] : unseated) {
    const warning = holder && words.say("host-give-warning", { seat, name });
    const request: Request = { type: "give_seat", seat, person: id };
    offers.push([words.say("host-give", { name }), request, warning]);
  }
  return offers.map(([label, request, warning]) => (
    <Confirm
      key={label}
      label={label}
      warning={warning ?? false}
      onConfirm={() => session.send(request)}
    />
  ));
}
