import type { Catalogue, LoadMessages, MessageKey, ValuesFor } from "./catalogue.ts";

/** Text that is worded when it is shown, so that it follows a change of language. */
export type Phrase = (words: Words) => string;

/** The messages of one language. */
export class Words {
  private readonly plurals: Intl.PluralRules;

  constructor(
    readonly code: string,
    readonly catalogue: Catalogue,
  ) {
    // A browser with no rules for the language would otherwise use its user's.
    this.plurals = new Intl.PluralRules([code, "en"]);
  }

  say<Key extends MessageKey>(key: Key, ...given: ValuesFor<Key>): string {
    const values: Readonly<Record<string, string | number>> = given[0] ?? {};
    const message = this.catalogue[key];
    if (message === undefined) throw new Error(`There is no message "${key}"`);
    const text =
      typeof message === "string"
        ? message
        : (message[this.plurals.select(Number(values.count))] ?? message.other);
    return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
  }
}

export async function loadWords(load: LoadMessages, code: string): Promise<Words> {
  return new Words(code, await load(code));
}
