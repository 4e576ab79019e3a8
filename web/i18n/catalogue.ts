import type { Placeholders } from "./generated/placeholders.ts";

/** The `msgctxt` of an entry in locales/en.po. */
export type MessageKey = keyof Placeholders;

/** The forms of a message with a {count}, by the language's plural categories. */
export type Plural = Readonly<Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }>;

export type Message = string | Plural;

/** The messages that one app needs, in one language. */
export type Catalogue = Readonly<Record<string, Message>>;

export interface Language {
  readonly code: string;
  /** The language's name in itself. */
  readonly name: string;
}

export type LoadMessages = (code: string) => Promise<Catalogue>;

/** The arguments after a message's key: a value for each of its placeholders. */
export type ValuesFor<Key extends MessageKey> = [Placeholders[Key]] extends [never]
  ? []
  : [values: Readonly<Record<Placeholders[Key], string | number>>];
