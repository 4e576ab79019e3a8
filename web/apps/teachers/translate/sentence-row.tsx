import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { fits, formsOf, placeholdersOf } from "../../../content/corrections.ts";
import type { Message } from "../../../i18n/catalogue.ts";
import { useWords } from "../frame/page.tsx";
import { Button } from "../widgets/controls.tsx";
import { isSame } from "./listing.ts";
import type { Sentence } from "./sources.ts";

interface RowProps {
  readonly sentence: Sentence;
  readonly code: string;
  readonly correction: Message | undefined;
  /** With no message, the correction is taken back. */
  onCorrect(message?: Message): void;
  onFocus(): void;
}

function withForm(message: Message, index: number, text: string): Message {
  return typeof message === "string" ? text : { ...message, [Object.keys(message)[index] ?? "other"]: text };
}

const tidy = (text: string): string => text.replace(/[ \p{Cc}]+/gu, " ").trim();

/** A sentence beside its English. What is typed is kept at once, as long as it fits. */
export function SentenceRow({ sentence, code, correction, onCorrect, onFocus }: RowProps): JSX.Element {
  const words = useWords();
  const id = useId();
  const { english, note, translation } = sentence;
  /** What is in the boxes, while they are being typed in or hold what cannot be kept. */
  const [typed, setTyped] = useState<Message | null>(null);
  const beforeTyping = useRef(correction);
  const shown = typed ?? correction ?? translation;
  const isBroken = !fits(english, shown);
  const type = (message: Message): void => {
    if (typed === null) beforeTyping.current = correction;
    setTyped(message);
    const kept = formsOf(message).reduce((all, form, index) => withForm(all, index, tidy(form)), message);
    // Not the last text that fitted, which would be a half-typed one.
    onCorrect(fits(english, kept) ? kept : beforeTyping.current);
  };
  const mayUndo = correction !== undefined || isBroken;
  const isChanged = correction !== undefined && !isSame(correction, translation);
  const status = isChanged
    ? "corrected"
    : correction !== undefined || sentence.status === "checked"
      ? "checked"
      : "unchecked";
  const needed = placeholdersOf(english);
  const problem = needed
    ? words.say("translate.placeholders", { placeholders: needed })
    : words.say("translate.blank");
  const press = (): void => {
    setTyped(null);
    onCorrect(mayUndo ? undefined : translation);
  };
  return (
    <li class={`sentence ${status}`}>
      <div lang="en">
        {formsOf(english).map((form, index) => (
          <p id={`${id}-${index}`}>{form}</p>
        ))}
        {note && <small id={`${id}-note`}>{note}</small>}
      </div>
      <div>
        {formsOf(shown).map((form, index) => (
          <textarea
            lang={code}
            rows={1 + Math.floor(form.length / 34)}
            value={form}
            aria-labelledby={`${id}-${Math.min(index, 1)}`}
            aria-describedby={`${id}-problem${note && ` ${id}-note`}`}
            aria-invalid={isBroken}
            onFocus={onFocus}
            onInput={({ currentTarget }) => type(withForm(shown, index, currentTarget.value))}
            onBlur={() => isBroken || setTyped(null)}
          />
        ))}
        <p id={`${id}-problem`} role="status" class="warning">
          {isBroken ? problem : null}
        </p>
        <div class="action">
          <small>{words.say(`translate.${status}`)}</small>
          {(mayUndo || status === "unchecked") && (
            <Button icon={mayUndo ? "undo" : "done"} onClick={press}>
              {words.say(mayUndo ? "tool.undo" : "translate.confirm")}
            </Button>
          )}
        </div>
      </div>
    </li>
  );
}
