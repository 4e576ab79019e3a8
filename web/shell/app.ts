import type { Options } from "../content/options.ts";
import { newGame } from "../core/rules.ts";
import { Engine } from "../core/worker/engine.ts";
import { type Policy, policyOf } from "../game/policy.ts";
import { Progress } from "../game/progress.ts";
import { Saves } from "../game/saves/saves.ts";
import { Session } from "../game/session.ts";
import { Tables } from "../game/values/tables.ts";
import type { Words } from "../i18n/words.ts";
import type { SoundName } from "../platform/sound/sounds.ts";
import { Database } from "../platform/storage/database.ts";
import type { DeviceStore } from "../platform/storage/device-store.ts";
import type { Settings, Theme } from "../platform/storage/settings.ts";
import { TabStore } from "../platform/storage/tab-store.ts";
import type { Dialogs } from "../ui/dialogs.ts";
import { addStyles } from "../ui/dom.ts";
import type { Notices } from "../ui/notices.ts";
import type { Activity } from "./activity.ts";
import { Appearance } from "./appearance.ts";
import { BackButton } from "./back-button.ts";
import { boardInput, typeFromPage } from "./board-input.ts";
import { forwardEvents } from "./element-events.ts";
import type { GameEvents } from "./events.ts";
import type { Feature } from "./feature.ts";
import { beginGameOfOptions, followGameOptions, seatingOf } from "./game-of-options.ts";
import type { FeatureFactory, Frame } from "./host.ts";
import { rememberTerms, resumeOrBegin } from "./last-terms.ts";
import { Loader, type LoadOptions } from "./loader.ts";
import { OwnGame } from "./own-game.ts";
import { followPageLife } from "./page-life.ts";
import { placeOf, siteOf } from "./place.ts";
import type { Platform } from "./platform.ts";
import { Preferences } from "./preferences.ts";
import { render } from "./render.ts";
import { Screen } from "./screen/screen.ts";
import type { Shell } from "./shell.ts";
import { Stage } from "./stage.ts";
import { changeProfile, followStorageOption, followStore } from "./storing.ts";
import { warmUp } from "./warm-up.ts";

export interface Surroundings {
  readonly element: HTMLElement;
  readonly root: ShadowRoot;
  readonly platform: Platform;
  readonly store: DeviceStore;
}

/** One running game element. It puts the shell's parts together, and is the host that features are handed. */
export class App implements Shell {
  readonly element: HTMLElement;
  readonly platform: Platform;
  readonly screen: Screen = new Screen(
    () => this.words,
    () => render(this),
  );
  readonly frame: Frame = this.screen;
  readonly dialogs: Dialogs = this.screen.dialogs;
  readonly notices: Notices = this.screen.notices;
  readonly engine: Engine;
  /** Nothing is asked of them during a live game. */
  readonly tables = new Tables(() =>
    this.session.isInPlayElsewhere(this.session.state) ? null : this.options.server,
  );
  readonly store: DeviceStore;
  readonly progress: Progress;
  readonly session: Session;
  readonly saves: Saves;
  readonly features: Feature[] = [];
  readonly preferences: Preferences;
  readonly appearance: Appearance;
  private readonly root: ShadowRoot;
  private readonly life = new AbortController();
  private readonly loader: Loader;
  private readonly stage: Stage;
  private readonly backButton: BackButton | null;

  /** Builds the parts, and hands none of them out: `begin` does. */
  constructor(
    { element, root, platform, store }: Surroundings,
    public options: Options,
    words: Words,
  ) {
    this.element = element;
    this.root = root;
    this.platform = platform;
    this.store = store;
    this.loader = new Loader(platform, this.notices, this.signal);
    this.engine = new Engine(platform, (get, until) => this.loader.load(get, { until }));
    this.preferences = new Preferences(this, words, () => {
      if (!this.soundIsOn) this.stage.hush();
      this.appearance.update();
      this.render();
    });
    this.progress = new Progress(this.store, () => {
      this.render();
      queueMicrotask(() => this.emit("morabaraba-change", null));
    });
    this.session = new Session(newGame(options.rules), seatingOf(options));
    const site = siteOf(element, this.ownsPage);
    const tab = new TabStore(() => store.database.lasts, store);
    this.saves = new Saves(this.session, this.store, tab, () => placeOf(site, this.options));
    this.stage = new Stage(this, new OwnGame(this.session.controller, this.features, () => this.words));
    this.appearance = new Appearance(
      this.screen,
      () => this.theme,
      () => this.options.colours,
      this.signal,
    );
    this.dialogs.takesBack = this.ownsPage;
    this.backButton = this.ownsPage && window.top === window ? new BackButton(this) : null;
  }

  get signal(): AbortSignal {
    return this.life.signal;
  }

  get ownsPage(): boolean {
    return this.element.hasAttribute("page");
  }

  get words(): Words {
    return this.preferences.words;
  }

  get settings(): Settings {
    return this.preferences.settings;
  }

  get languages(): Platform["languages"] {
    return this.platform.languages;
  }

  get policy(): Policy {
    return policyOf(this.options, this.session);
  }

  get activity(): Activity {
    return this.stage.activity;
  }

  get isHome(): boolean {
    return this.activity === this.stage.home;
  }

  get soundIsOn(): boolean {
    return this.settings.sound ?? this.options.sound;
  }

  get theme(): Theme {
    return this.settings.theme ?? this.options.theme;
  }

  /** Makes the features, and shows the saved game or the one that the options describe. */
  begin(factories: readonly FeatureFactory[]): void {
    const { screen, session, engine } = this;
    // The options may have changed while the store was being opened.
    void followStorageOption(this);
    followStore(this);
    this.features.push(...factories.map((make) => make(this)));
    for (const kind of this.features.flatMap(({ opponents = [] }) => opponents))
      session.kinds.set(kind.name, kind);
    resumeOrBegin(this);
    rememberTerms(this);
    warmUp(this, engine);

    screen.input = boardInput(this);
    typeFromPage(this);
    screen.element.addEventListener("touchstart", () => engine.giveWayToTouch(), { passive: true });
    this.root.append(screen.element);
    screen.arrange();
    this.appearance.update();
    forwardEvents(this);
    followPageLife(this);
    session.listen(({ kind }) => {
      if (kind === "opened" && !this.isHome) this.show();
    });
    this.show();
  }

  async startAfter(self?: Feature): Promise<void> {
    for (const feature of this.features.slice(self ? this.features.indexOf(self) + 1 : 0)) {
      if (this.signal.aborted || (await feature.start?.())) return;
    }
  }

  show(activity = this.stage.home): void {
    if (this.signal.aborted) return;
    this.stage.show(activity);
    if (this.policy.desk) this.backButton?.arm();
  }

  render(): void {
    if (!this.signal.aborted && this.stage.isOpen) this.screen.redraw.request();
  }

  announce(sentences: readonly string[]): void {
    this.screen.announcer.announce(sentences);
  }

  playSound(name: SoundName): void {
    this.stage.playSound(name);
  }

  emit<Name extends keyof GameEvents>(name: Name, detail: GameEvents[Name]["detail"]): void {
    this.element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  addStyles(css: string): void {
    addStyles(this.root, css);
  }

  async load<Part, Result>(
    get: () => Promise<Part>,
    use: (part: Part) => Result,
    options?: LoadOptions,
  ): Promise<Awaited<Result> | undefined> {
    const part = await this.loader.load(get, options);
    return part === null ? undefined : await use(part);
  }

  changeSettings(changes: Partial<Settings>): void {
    this.preferences.change(changes);
  }

  chooseLanguage(code: string): Promise<void> {
    return this.preferences.chooseLanguage(code);
  }

  /** Follows a live change of attributes. */
  setOptions(options: Options): void {
    const before = this.options;
    this.options = options;
    // A kiosk keeps nothing of its last visitor.
    if (before.kiosk && options.storage) this.progress.clear();
    void followStorageOption(this);
    followGameOptions(this, before);
    this.preferences.followOptions(before);
    for (const feature of this.features) feature.optionsChanged?.(before);
  }

  reset(): void {
    this.dialogs.close();
    this.screen.clearTyped();
    this.preferences.reset();
    beginGameOfOptions(this);
    this.store.use(new Database(), "");
    this.screen.announcer.element.replaceChildren();
  }

  setProfile(profile: string): Promise<void> {
    return changeProfile(this, profile);
  }

  destroy(): void {
    this.life.abort();
    this.stage.close();
    this.session.close();
    this.engine.close();
    this.screen.destroy();
    this.store.close();
  }
}
