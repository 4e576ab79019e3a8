import type english from "./languages/en.ts";

type English = typeof english;

export type MessageKey = keyof English;

/** The forms of a message with a {count}, by the language's plural categories. */
export type Plural = Readonly<Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }>;

/** One language: the same messages as English. */
export type Catalogue = { readonly [Key in MessageKey]: English[Key] extends string ? string : Plural };

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

type TextOf<Message> = Message extends Plural ? Message["other"] : Message;

/** The arguments after a message's key: a value for each of its placeholders. */
export type ValuesFor<Key extends MessageKey> = [Placeholders<TextOf<English[Key]>>] extends [never]
  ? []
  : [values: Readonly<Record<Placeholders<TextOf<English[Key]>>, string | number>>];
