import type { ComponentChildren } from "preact";
import { usePlayers } from "../../../shell/play/players";
import { seatColour } from "../../../shell/ui/Avatar";
import { useWords } from "../../../shell/words";
import { useCards, useTable } from "../context";
import { Figure } from "../heroes/Figure";

/** A player in the room, wearing their gear. The children are a label that they hold up. */
export function Hero({ seat, children }: { seat: number; children?: ComponentChildren }) {
  const player = useTable().view.public.players[seat];
  const character = usePlayers()[seat]?.character;
  const cardOf = useCards();
  return (
    <div class="hero" style={{ "--seat": seatColour(seat) }}>
      {player && character && <Figure player={player} character={character} cardOf={cardOf} />}
      <span class="name">{useWords().name(seat)}</span>
      {children && <span class="placard">{children}</span>}
    </div>
  );
}
