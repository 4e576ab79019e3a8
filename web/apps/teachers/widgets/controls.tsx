import type { ComponentChildren, JSX, Ref } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { type IconName, icon } from "../../../ui/icons.ts";
import { useWords } from "../frame/page.tsx";
import { Dom } from "./layout.tsx";

export interface Entry<Value extends string = string> {
  readonly value: Value;
  readonly label: string;
}

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return <Dom make={() => icon(name)} deps={[name]} />;
}

interface ButtonProps {
  readonly icon?: IconName;
  /** A bare button shows only its icon, and its label is for screen readers. */
  readonly look?: "plain" | "primary" | "bare";
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly ref?: Ref<HTMLButtonElement>;
  onClick(): unknown;
  readonly children: ComponentChildren;
}

export function Button({ icon, look = "plain", pressed, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={look === "bare" ? "plain bare" : look} aria-pressed={pressed} {...rest}>
      {icon && <Icon name={icon} />}
      {look === "bare" ? <span class="unseen">{children}</span> : children}
    </button>
  );
}

interface SelectProps<Value extends string> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly value: Value;
  readonly entries: readonly (Entry<Value> | { readonly label: string; readonly entries: Entry<Value>[] })[];
  onChange(value: Value): unknown;
}

export function Select<Value extends string>(props: SelectProps<Value>): JSX.Element {
  const option = ({ value, label }: Entry): JSX.Element => <option value={value}>{label}</option>;
  return (
    <label class="field">
      <b class={props.hideLabel ? "unseen" : undefined}>{props.label}</b>
      <select
        value={props.value}
        onChange={({ currentTarget }) => props.onChange(currentTarget.value as Value)}
      >
        {props.entries.map((entry) =>
          "entries" in entry ? (
            <optgroup label={entry.label}>{entry.entries.map(option)}</optgroup>
          ) : (
            option(entry)
          ),
        )}
      </select>
    </label>
  );
}

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly most: number;
  readonly rows?: number;
  /** Gets the text without spaces at its ends. */
  onChange(text: string): unknown;
}

/** Says how much room is used, because a browser cuts a paste that is too long without a word. */
export function TextField({ label, value, most, rows, onChange }: TextFieldProps): JSX.Element {
  const [typed, setTyped] = useState(value);
  const shown = typed.trim() === value ? typed : value;
  const box = {
    id: useId(),
    value: shown,
    maxLength: most,
    onInput({ currentTarget }: { readonly currentTarget: { readonly value: string } }): void {
      setTyped(currentTarget.value);
      onChange(currentTarget.value.trim());
    },
  };
  return (
    <label class="field" for={box.id}>
      <b>{label}</b>
      {rows ? <textarea rows={rows} {...box} /> : <input type="text" {...box} />}
      {shown.length > most * 0.7 && (
        <small class="used" aria-hidden="true">{`${shown.length} / ${most}`}</small>
      )}
    </label>
  );
}

interface CheckboxProps {
  readonly label: string;
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly lang?: string;
  onChange(checked: boolean): unknown;
}

export function Checkbox({ label, lang, onChange, ...state }: CheckboxProps): JSX.Element {
  return (
    <label class="choice" lang={lang}>
      <input type="checkbox" {...state} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <b>{label}</b>
    </label>
  );
}

export function Fieldset(props: {
  readonly legend: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <fieldset>
      <legend>{props.legend}</legend>
      {props.children}
    </fieldset>
  );
}

interface RadiosProps<Value extends string> {
  readonly legend: string;
  readonly value: Value;
  readonly entries: readonly Entry<Value>[];
  onChange(value: Value): unknown;
}

export function Radios<Value extends string>(props: RadiosProps<Value>): JSX.Element {
  const group = useId();
  return (
    <Fieldset legend={props.legend}>
      <div class="choices">
        {props.entries.map(({ value, label }) => (
          <label class="choice">
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>
              <b>{label}</b>
            </span>
          </label>
        ))}
      </div>
    </Fieldset>
  );
}

interface FileButtonProps {
  readonly label: string;
  readonly accept: string;
  readonly mostMegabytes: number;
  readonly multiple?: boolean;
  /** Gives what went wrong, if anything did. */
  onFile(file: File): Promise<string | null>;
}

/** A button that asks for files, and under it what was wrong with them. */
export function FileButton({ label, mostMegabytes: most, onFile, ...wanted }: FileButtonProps): JSX.Element {
  const words = useWords();
  const picker = useRef<HTMLInputElement>(null);
  const [problems, setProblems] = useState("");
  const take = async (input: HTMLInputElement): Promise<void> => {
    const found: (string | null)[] = [];
    for (const file of [...(input.files ?? [])]) {
      const { name, size } = file;
      if (size > most * 1e6) found.push(words.say("list.too-large", { name, most }));
      else found.push(await onFile(file).catch(() => words.say("list.unreadable", { name })));
    }
    setProblems(found.filter(Boolean).join(" "));
    input.value = "";
  };
  return (
    <>
      <Button icon="folder" onClick={() => picker.current?.click()}>
        {label}
      </Button>
      <input
        type="file"
        hidden
        ref={picker}
        aria-label={label}
        {...wanted}
        onChange={({ currentTarget }) => void take(currentTarget)}
      />
      <p role="alert" class="warning file-problem">
        {problems || null}
      </p>
    </>
  );
}
