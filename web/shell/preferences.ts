import { type Corrections, correct, loadCorrections, NO_CORRECTIONS } from "../content/corrections.ts";
import { differ, type Options } from "../content/options.ts";
import { loadWords, type Words } from "../i18n/words.ts";
import { FRESH_SETTINGS, SETTINGS_FORMAT, type Settings } from "../platform/storage/settings.ts";
import { rankLanguages } from "./language.ts";
import type { Shell } from "./shell.ts";

/** What the player has chosen: the settings and the language. */
export class Preferences {
  settings: Settings;
  /** With the site's corrections. */
  words: Words;
  private wantedLanguage: string;
  /** Null if their file failed. */
  private corrections: Corrections | null = NO_CORRECTIONS;

  constructor(
    private readonly shell: Pick<Shell, "element" | "options" | "platform" | "store" | "load" | "notices">,
    private shipped: Words,
    private readonly changed: () => void,
  ) {
    this.settings = shell.store.read("settings", SETTINGS_FORMAT) ?? FRESH_SETTINGS;
    this.words = shipped;
    this.wantedLanguage = shipped.code;
    void this.followMessages();
  }

  change(changes: Partial<Settings>): void {
    const settings = { ...this.settings, ...changes };
    this.settings = settings;
    // Another game on the page, or another tab, may have changed other settings since.
    this.shell.store.update("settings", SETTINGS_FORMAT, (stored) => ({
      ...(stored ?? settings),
      ...changes,
    }));
    this.changed();
  }

  /** The choice is saved once the language has loaded. */
  async chooseLanguage(code: string): Promise<void> {
    await this.setLanguage(code);
    if (this.words.code === code) this.change({ language: code, overruled: this.shell.options.lang });
  }

  /** Switches to the language that the options and settings call for. */
  followLanguage(): Promise<void> {
    const { element, options } = this.shell;
    return this.setLanguage(rankLanguages(element, options, this.settings)[0] ?? "en");
  }

  /** The site's newest word beats a player's earlier choice, though the saved one is left alone. */
  followOptions(before: Options): void {
    const { options } = this.shell;
    for (const name of ["theme", "pieces", "sound"] as const) {
      if (differ(before, options, name)) this.settings = { ...this.settings, [name]: null };
    }
    if (differ(before, options, "lang")) this.settings = { ...this.settings, overruled: null };
    if (differ(before, options, "lang", "languages")) void this.followLanguage();
    if (differ(before, options, "messages")) void this.followMessages();
    this.changed();
  }

  reset(): void {
    this.settings = FRESH_SETTINGS;
    this.changed();
    void this.followLanguage();
  }

  /** The game does not wait for the file. */
  private async followMessages(): Promise<void> {
    const address = this.shell.options.messages;
    const corrections = await loadCorrections(address);
    if (address !== this.shell.options.messages || corrections === this.corrections) return;
    this.corrections = corrections;
    this.reword(this.shipped);
  }

  private reword(shipped: Words): void {
    const { words, problem } = correct(shipped, this.corrections);
    [this.shipped, this.words] = [shipped, words];
    if (problem) this.shell.notices.add("messages", () => problem);
    else this.shell.notices.remove("messages");
    this.changed();
  }

  /** The language in use stays if the new one does not load. The latest call wins. */
  private async setLanguage(code: string): Promise<void> {
    const { shell } = this;
    this.wantedLanguage = code;
    if (this.words.code === code) return;
    const use = (words: Words): void => {
      if (this.wantedLanguage === code) this.reword(words);
    };
    await shell.load(() => loadWords(shell.platform.loadMessages, code), use);
  }
}
