import type { Catalogue, LoadMessages, MessageKey, ValuesFor } from "./catalogue.ts";

/** Text that is worded when it is shown, so that it follows a change of language. */
export type Phrase = (words: Words) => string;

/** The messages of one language, as far as they have loaded. */
export class Words {
  /** While this is set, a message that has not loaded is blank. Otherwise it is an error. */
  awaitsMore = false;
  private readonly plurals: Intl.PluralRules;

  constructor(
    readonly code: string,
    private catalogue: Catalogue,
  ) {
    // A browser with no rules for the language would otherwise use its user's.
    this.plurals = new Intl.PluralRules([code, "en"]);
  }

  add(catalogue: Catalogue): void {
    this.catalogue = { ...this.catalogue, ...catalogue };
  }

  say<Key extends MessageKey>(key: Key, ...given: ValuesFor<Key>): string {
    const values: Readonly<Record<string, string | number>> = given[0] ?? {};
    const message = this.catalogue[key];
    if (message === undefined && this.awaitsMore) return "";
    if (message === undefined) throw new Error(`The message "${key}" has not been loaded`);
    const text =
      typeof message === "string"
        ? message
        : (message[this.plurals.select(Number(values.count))] ?? message.other);
    return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
  }
}

export async function loadWords(load: LoadMessages, code: string, parts: Iterable<string>): Promise<Words> {
  const catalogues = await Promise.all([...parts].map((part) => load(code, part)));
  return new Words(code, Object.assign({}, ...catalogues));
}
