interface Props<T> {
  tabs: readonly T[];
  current: T;
  wordFor: (tab: T) => string;
  onChange: (tab: T) => void;
}

export function Tabs<T>({ tabs, current, wordFor, onChange }: Props<T>) {
  return (
    <div class="tabs">
      {tabs.map((tab) => (
        <button
          key={String(tab)}
          type="button"
          aria-pressed={tab === current}
          onClick={() => onChange(tab)}
        >
          {wordFor(tab)}
        </button>
      ))}
    </div>
  );
}
