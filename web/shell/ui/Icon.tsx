import { useWords } from "../words";

/** The build copies every icon named in a string that starts with `gi:`. */
export type IconName = `gi:${string}`;

export function iconAddress(name: IconName): string {
  return `static/icons/${encodeURIComponent(name.slice(3))}.svg`;
}

/** A picture in the colour and size of its text. It is decoration: say in words what it means. */
export function Icon({ name }: { name: IconName }) {
  const url = new URL(iconAddress(name), location.href);
  return <span class="icon" aria-hidden="true" style={{ "--icon": `url("${url}")` }} />;
}

interface ButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  /** A dot that says there is something new. */
  marked?: boolean;
}

export function IconButton({ icon, label, onClick, disabled, marked }: ButtonProps) {
  return (
    <button
      type="button"
      class={marked ? "icon-button marked" : "icon-button"}
      aria-label={label}
      title={label}
      onClick={onClick}
      disabled={disabled}
    >
      <Icon name={icon} />
    </button>
  );
}

export function CloseButton({ label, onClick }: { label?: string; onClick: () => void }) {
  const words = useWords();
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label ?? words.say("close")}
      onClick={onClick}
    >
      <svg width="16" height="16" stroke="currentColor" stroke-width="2.5" aria-hidden="true">
        <path d="M1 1l14 14M15 1L1 15" />
      </svg>
    </button>
  );
}
