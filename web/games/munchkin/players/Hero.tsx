import type { ComponentChildren } from "preact";
import { Face } from "../../../shell/play/players";
import { seatColour } from "../../../shell/ui/Avatar";
import { useWords } from "../../../shell/words";

/** A player's pawn in the room. The children are a label that it holds up. */
export function Hero({ seat, children }: { seat: number; children?: ComponentChildren }) {
  return (
    <div class="hero" style={{ "--seat": seatColour(seat) }}>
      <Face seat={seat} />
      <span class="name">{useWords().name(seat)}</span>
      {children && <span class="placard">{children}</span>}
    </div>
  );
}
