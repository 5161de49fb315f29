/** Labelled form controls. */
import { useState } from "preact/hooks";
import { LANGUAGES, type Language } from "../language";
import { useDevice } from "../local-storage";
import { useWords } from "../words";

interface ChoiceProps<T> {
  label: string;
  value: T;
  choices: readonly T[];
  wordFor: (value: T) => string;
  onChange: (value: T) => void;
  disabled?: boolean;
  /** Those that cannot be chosen now. Say why beside the list. */
  closed?: readonly T[];
}

export function Choice<T>(props: ChoiceProps<T>) {
  const { label, value, choices, wordFor, onChange, disabled, closed } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={choices.indexOf(value)}
        disabled={disabled}
        onChange={(event) => onChange(choices[Number(event.currentTarget.value)] as T)}
      >
        {choices.map((choice, index) => (
          <option key={String(choice)} value={index} disabled={closed?.includes(choice)}>
            {wordFor(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Toggle(props: { label: string; on: boolean; onChange: (on: boolean) => void }) {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={props.on}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

export function LanguageChoice() {
  const device = useDevice();
  return (
    <Choice
      label={useWords().say("language")}
      value={device.get("language")}
      choices={Object.keys(LANGUAGES) as Language[]}
      wordFor={(language) => LANGUAGES[language]}
      onChange={(language) => device.set("language", language)}
    />
  );
}

interface TextFormProps {
  label: string;
  submit: string;
  /** Returns true to clear the field. */
  onSubmit: (text: string) => unknown;
  initial?: string;
  /** For text that must outlive the form. */
  store?: { get: () => string; set: (text: string) => void };
  longest?: number;
  busy?: boolean;
  focus?: boolean;
}

/** One line of text and its button. */
export function TextForm(props: TextFormProps) {
  const [typed, setTyped] = useState({ text: props.initial ?? "" });
  const text = props.store?.get() ?? typed.text;
  const setText = (next: string) => {
    props.store?.set(next);
    setTyped({ text: next });
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (text.trim() && !props.busy && props.onSubmit(text.trim()) === true) setText("");
  };
  return (
    <form class="text-form" onSubmit={submit}>
      <label class="field">
        <span>{props.label}</span>
        <input
          value={text}
          maxLength={props.longest ?? 24}
          autocomplete="off"
          autofocus={props.focus}
          required
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={keepComposedEnter}
        />
      </label>
      <button type="submit" class="button primary" disabled={props.busy}>
        {props.submit}
      </button>
    </form>
  );
}

/** Enter that picks a Chinese character must not submit. Safari marks it only by key code 229. */
function keepComposedEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
}
