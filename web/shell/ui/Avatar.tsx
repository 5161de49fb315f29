import type { IconName } from "./Icon";
import { IconOrPicture, type PictureName } from "./Picture";

const HUES = [32, 205, 130, 345, 275, 55, 178, 5, 235];

export function seatColour(seat: number): string {
  return `hsl(${HUES[seat % HUES.length]} 62% 66%)`;
}

/** A seat's colour with its character's face, so that it is never told by colour alone. */
export function Avatar({ seat, face }: { seat: number; face: IconName | PictureName | undefined }) {
  return (
    <span class="avatar" style={{ "--seat": seatColour(seat) }}>
      <IconOrPicture name={face ?? "gi:person"} />
    </span>
  );
}
