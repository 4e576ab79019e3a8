import type { Options } from "../content/options.ts";
import type { Side } from "../core/types.ts";
import type { Engine } from "../core/worker/engine.ts";
import type { Policy } from "../game/policy.ts";
import type { Progress } from "../game/progress.ts";
import type { Saves } from "../game/saves/saves.ts";
import type { Session } from "../game/session.ts";
import type { Tables } from "../game/values/tables.ts";
import type { Language } from "../i18n/catalogue.ts";
import type { Words } from "../i18n/words.ts";
import type { SoundName } from "../platform/sound/sounds.ts";
import type { DeviceStore } from "../platform/storage/device-store.ts";
import type { Settings } from "../platform/storage/settings.ts";
import type { Dialogs } from "../ui/dialogs.ts";
import type { Notices } from "../ui/notices.ts";
import type { Activity } from "./activity.ts";
import type { GameEvents } from "./events.ts";
import type { Feature } from "./feature.ts";
import type { LoadOptions } from "./loader.ts";

/** What a feature may touch of the screen. */
export interface Frame {
  /** The whole game, dialogs included. */
  readonly element: HTMLElement;
  /** What lies behind a dialog. */
  readonly table: HTMLElement;
  /** On a table top, the side of the player whose button was pressed last. */
  readonly askingSide: Side | null;
  focusBoard(): void;
  /** Focuses the main button under the board. */
  focusPrimary(): void;
  focusTyped(): void;
  clearTyped(): void;
}

/** All that the shell offers. A feature names the part that it needs, with `Pick`. */
export interface Host {
  /** Aborted when the element is removed. */
  readonly signal: AbortSignal;
  readonly element: HTMLElement;
  /** Whether the element is the whole page, and so may read the URL and set the title. */
  readonly ownsPage: boolean;
  readonly options: Options;
  readonly policy: Policy;
  readonly settings: Settings;
  readonly words: Words;
  /** Every language of this build. */
  readonly languages: readonly Language[];

  readonly frame: Frame;
  readonly dialogs: Dialogs;
  readonly notices: Notices;
  readonly engine: Pick<Engine, "run">;
  readonly tables: Tables;
  readonly store: DeviceStore;
  readonly progress: Progress;
  /** The player's own game. It waits while another activity has the board. */
  readonly session: Session;
  readonly saves: Saves;
  readonly activity: Activity;
  /** Whether the player's own game has the board. */
  readonly isHome: boolean;
  /** The way for features to reach each other without knowing each other. */
  readonly features: readonly Feature[];

  /** Gives the board to an activity, or with none back to the player's own game. */
  show(activity?: Activity): void;
  /** Asks for the screen to be drawn again in the next frame. */
  render(): void;
  announce(sentences: readonly string[]): void;
  playSound(name: SoundName): void;
  emit<Name extends keyof GameEvents>(name: Name, detail: GameEvents[Name]["detail"]): void;
  addStyles(css: string): void;
  changeSettings(changes: Partial<Settings>): void;
  /** Switches to the player's choice, and saves it once it has loaded. */
  chooseLanguage(code: string): Promise<void>;
  /** Uses code that loads on demand. If it does not arrive, says so and gives undefined. */
  load<Part, Result>(
    get: () => Promise<Part>,
    use: (part: Part) => Result,
    options?: LoadOptions,
  ): Promise<Awaited<Result> | undefined>;
  /** Opens what the options ask for again, by the features after `self`. */
  startAfter(self: Feature): Promise<void>;
  /** With storage off, forgets the player: the games, the progress, the language and the settings go back to the options. */
  reset(): void;
  /** Puts the game away, and goes on with another profile's progress and games. */
  setProfile(profile: string): Promise<void>;
}

/** Makes a feature for one element. */
export type FeatureFactory = (host: Host) => Feature;
