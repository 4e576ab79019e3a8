import type { Options } from "../../../content/options.ts";
import { type GivenOptions, readOptions } from "../../../content/read-options.ts";
import { Emitter } from "../../../platform/emitter.ts";

/** What the teacher has chosen, as the game's own options. */
export class Choices extends Emitter<void> {
  constructor(
    private given: GivenOptions,
    private readonly languages: readonly string[],
  ) {
    super();
  }

  get options(): Options {
    return readOptions(this.given, this.languages).options;
  }

  /** Only the options that change something, which keeps links and snippets short. */
  get attributes(): Record<string, string> {
    const meaning = (given: GivenOptions) => {
      const { options } = readOptions(given, this.languages);
      return JSON.stringify({ ...options, idle: options.kiosk && options.idle });
    };
    const wanted = meaning(this.given);
    let needed = this.given;
    for (const name of Object.keys(needed)) {
      const without = Object.fromEntries(Object.entries(needed).filter(([other]) => other !== name));
      if (meaning(without) === wanted) needed = without;
    }
    return needed;
  }

  change(changes: GivenOptions): void {
    this.given = { ...this.given, ...changes };
    this.emit();
  }
}
