import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MOST, type OwnCard } from "../../../content/story/exhibit.ts";
import { useWords } from "../frame/page.tsx";
import { Button, Checkbox, TextField } from "../widgets/controls.tsx";
import { LanguageSelect } from "../widgets/game-fields.tsx";
import type { DraftProps } from "./draft.ts";
import { PictureField } from "./picture-field.tsx";

const BLANK: OwnCard = { title: "", text: "", picture: "", lang: "" };

interface EditorProps {
  readonly card: OwnCard;
  readonly number: number;
  onChange(changes: Partial<OwnCard>): void;
  onRemove(): void;
}

function CardEditor({ card, number, onChange, onRemove }: EditorProps): JSX.Element {
  const words = useWords();
  const name = words.say("curator.card", { number });
  return (
    <section class="card" aria-label={name}>
      <h3>{name}</h3>
      <PictureField kind="card" value={card.picture} onChange={(picture) => onChange({ picture })} />
      <TextField
        label={words.say("list.title")}
        value={card.title}
        most={MOST.title}
        onChange={(title) => onChange({ title })}
      />
      <TextField
        label={words.say("curator.text")}
        value={card.text}
        most={MOST.text}
        rows={5}
        onChange={(text) => onChange({ text })}
      />
      <LanguageSelect
        label={words.say("curator.shown-in")}
        any={words.say("curator.every-language")}
        value={card.lang}
        onChange={(lang) => onChange({ lang })}
      />
      <Button onClick={onRemove}>{words.say("list.remove", { name })}</Button>
    </section>
  );
}

/** The curator's own cards. Undo brings back those that were removed, each to its place. */
export function CardFields({ draft: { cards, story }, onChange }: DraftProps): JSX.Element {
  const words = useWords();
  const root = useRef<HTMLDivElement>(null);
  const [removed, setRemoved] = useState<readonly { readonly card: OwnCard; readonly at: number }[]>([]);
  const [focus, setFocus] = useState<{ readonly on: string } | null>(null);
  useLayoutEffect(() => void (focus && root.current?.querySelector<HTMLElement>(focus.on)?.focus()), [focus]);
  const insert = (card: OwnCard, at: number): void => {
    onChange(({ cards }) =>
      cards.length < MOST.cards ? { cards: [...cards.slice(0, at), card, ...cards.slice(at)] } : {},
    );
    setFocus({ on: `.card:nth-child(${at + 1}) [type=text]` });
  };
  const editor = (card: OwnCard, at: number): JSX.Element => (
    <CardEditor
      card={card}
      number={at + 1}
      onChange={(changes) =>
        onChange(({ cards }) => ({
          cards: cards.map((one, nth) => (nth === at ? { ...one, ...changes } : one)),
        }))
      }
      onRemove={() => {
        onChange(({ cards }) => ({ cards: cards.filter((_, nth) => nth !== at) }));
        setRemoved([{ card, at }, ...removed]);
        setFocus({ on: ".actions > :last-child" });
      }}
    />
  );
  const [last, ...earlier] = removed;
  const undo = (): void => {
    if (last) insert(last.card, last.at);
    setRemoved(earlier);
  };
  return (
    <div class="stack" ref={root}>
      <p>{words.say("curator.cards.help", { most: MOST.cards })}</p>
      <div class="own-cards">{cards.map(editor)}</div>
      {cards.length < MOST.cards && (
        <div class="actions">
          <Button onClick={() => insert(BLANK, cards.length)}>{words.say("curator.add-card")}</Button>
          {last && <Button onClick={undo}>{words.say("tool.undo")}</Button>}
        </div>
      )}
      <Checkbox
        label={words.say("curator.story")}
        checked={story}
        onChange={(story) => onChange({ story })}
      />
    </div>
  );
}
