import { useGame } from "../games";
import { useSession } from "../net/session";
import { Avatar } from "../ui/Avatar";
import { Confirm } from "../ui/Confirm";
import { Choice, TextForm } from "../ui/fields";
import { Sheet } from "../ui/Sheet";
import { useWords } from "../words";

interface Props {
  number: number;
  /** Follows the seat as it moves. Null closes the sheet. */
  onChange: (number: number | null) => void;
}

export function SeatSheet({ number, onChange }: Props) {
  const words = useWords();
  const session = useSession();
  const { info, ui } = useGame();
  const { seats, you } = session.table;
  const seat = seats[number];
  if (!seat) return null;

  const edit = (change: { character?: string; bot?: string; name?: string }) =>
    session.send({ type: "edit_seat", seat: number, ...change });
  const move = (to: number) => {
    session.send({ type: "move_seat", seat: number, to });
    onChange(to);
  };
  const remove = () => {
    session.send({ type: "remove_seat", seat: number });
    onChange(null);
  };
  const removable =
    seat.person === null
      ? seats.length > info.fewest_players
      : seat.person !== you || seats.filter((other) => other.person === you).length > 1;
  const isTaken = (character: string) =>
    seats.some((other) => other !== seat && other.person !== null && other.character === character);

  return (
    <Sheet title={words.say("seat-title", { number: number + 1 })} onClose={() => onChange(null)}>
      <div class="characters">
        {info.characters.map((character) => (
          <button
            key={character}
            type="button"
            aria-pressed={character === seat.character}
            disabled={isTaken(character)}
            onClick={() => edit({ character })}
          >
            <Avatar seat={number} face={ui.faces[character]} />
            {words.term("character", character)}
          </button>
        ))}
      </div>
      {seat.person === null ? (
        <Choice
          label={words.say("seat-bot")}
          value={seat.bot}
          choices={info.bots}
          wordFor={(bot) => words.term("bot", bot)}
          onChange={(bot) => edit({ bot })}
        />
      ) : (
        <TextForm
          label={words.say("seat-name")}
          submit={words.say("seat-rename")}
          initial={seat.name ?? ""}
          onSubmit={(name) => edit({ name }) && onChange(null)}
        />
      )}
      <div class="row">
        {session.isHost && (
          <>
            <button
              type="button"
              class="button"
              disabled={number === 0}
              onClick={() => move(number - 1)}
            >
              {words.say("seat-up")}
            </button>
            <button
              type="button"
              class="button"
              disabled={number === seats.length - 1}
              onClick={() => move(number + 1)}
            >
              {words.say("seat-down")}
            </button>
          </>
        )}
        {removable && (
          <Confirm
            key={seat.name}
            look="danger"
            label={
              seat.person === null ? words.say("seat-remove") : words.say("seat-remove-player")
            }
            warning={seat.person !== null && words.say("seat-remove-warning", seat)}
            onConfirm={remove}
          />
        )}
      </div>
    </Sheet>
  );
}
