import { motionMs } from "../board/picture/motion.ts";
import type { Motion } from "../board/picture/scene.ts";
import { differ, type Options } from "../content/options.ts";
import { newGame } from "../core/rules.ts";
import type { Engine } from "../core/worker/engine.ts";
import { announcementOf } from "../game/narration/announcements.ts";
import { type Policy, policyOf } from "../game/policy.ts";
import { Progress } from "../game/progress.ts";
import { Saves } from "../game/saves/saves.ts";
import { Session } from "../game/session.ts";
import type { GameEvent } from "../game/table.ts";
import type { Words } from "../i18n/words.ts";
import type { SoundName } from "../platform/sound/sounds.ts";
import { FRESH_SETTINGS, SETTINGS_FORMAT, type Settings, type Theme } from "../platform/storage/settings.ts";
import { Store, type StoreNews } from "../platform/storage/store.ts";
import type { Dialogs } from "../ui/dialogs.ts";
import { addStyles, afterPaint, whenSettled } from "../ui/dom.ts";
import type { Notices } from "../ui/notices.ts";
import type { Activity } from "./activity.ts";
import { Appearance } from "./appearance.ts";
import { boardInput } from "./board-input.ts";
import { forwardEvents } from "./element-events.ts";
import type { GameEvents } from "./events.ts";
import type { Feature } from "./feature.ts";
import type { GameSounds } from "./feedback.ts";
import { beginGameOfOptions, followGameOptions, seatingOf } from "./game-of-options.ts";
import type { FeatureFactory, Frame } from "./host.ts";
import { Language, rankLanguages } from "./language.ts";
import type { LaterShell } from "./later.ts";
import { OwnGame } from "./own-game.ts";
import { placeOf, siteOf } from "./place.ts";
import type { Platform } from "./platform.ts";
import { rehearse } from "./rehearse.ts";
import { render, sceneIn } from "./render.ts";
import { motionOf } from "./scene-of.ts";
import { Screen } from "./screen/screen.ts";
import type { Shell } from "./shell.ts";

/** A breath between the end of one turn's animation and the computer's answer. */
const BREATH_MS = 150;
const RETRY_MS = 2000;

export interface Surroundings {
  readonly element: HTMLElement;
  readonly root: ShadowRoot;
  readonly platform: Platform;
  loadLaterFeatures(): Promise<{ readonly LATER_FEATURES: readonly FeatureFactory[] }>;
}

/** One running game element: its screen, its services, and the activity that has the board. */
export class App implements Shell {
  readonly element: HTMLElement;
  readonly platform: Platform;
  readonly screen = new Screen(() => this.words);
  readonly frame: Frame = this.screen;
  readonly notices: Notices = this.screen.notices;
  readonly engine: Pick<Engine, "run"> = { run: async (...task) => (await this.arrivingEngine).run(...task) };
  readonly store = new Store(
    () => this.options.storage,
    (news) => this.hearStore(news),
  );
  readonly progress: Progress;
  readonly session: Session;
  readonly saves: Saves;
  readonly features: Feature[] = [];
  readonly appearance: Appearance;
  activity: Activity;
  settings: Settings;
  private readonly root: ShadowRoot;
  private readonly loadLaterFeatures: Surroundings["loadLaterFeatures"];
  private readonly home: Activity;
  private readonly language: Language;
  private readonly life = new AbortController();
  /** They load once the first screen has settled. */
  private sounds: GameSounds | null = null;
  private later: LaterShell | null = null;
  private stopListening: (() => void) | null = null;
  private stillAt = 0;
  private takeEngine: (engine: Engine) => void = () => {};
  private readonly arrivingEngine = new Promise<Engine>((take) => (this.takeEngine = take));

  /** Builds the parts, and hands none of them out: `begin` does. */
  constructor(
    { element, root, platform, loadLaterFeatures }: Surroundings,
    public options: Options,
    words: Words,
  ) {
    this.element = element;
    this.root = root;
    this.loadLaterFeatures = loadLaterFeatures;
    this.platform = platform;
    this.language = new Language(platform.loadMessages, words);
    this.settings = this.store.read("settings", SETTINGS_FORMAT) ?? FRESH_SETTINGS;
    this.progress = new Progress(this.store, () =>
      queueMicrotask(() => {
        this.render();
        this.emit("morabaraba-change", null);
      }),
    );
    this.session = new Session(newGame(options.rules), seatingOf(options));
    const site = siteOf(element, this.ownsPage);
    const tab = new Store(
      () => this.options.storage,
      undefined,
      () => sessionStorage,
    );
    this.saves = new Saves(this.session, this.store, tab, () => placeOf(site, this.options));
    this.home = new OwnGame(this.session.controller, this.features, () => this.words);
    this.activity = this.home;
    this.appearance = new Appearance(this.screen, () => this.theme, this.signal);
  }

  get signal(): AbortSignal {
    return this.life.signal;
  }

  get dialogs(): Dialogs {
    if (!this.screen.dialogs) throw new Error("Dialogs are not part of the first load");
    return this.screen.dialogs;
  }

  get ownsPage(): boolean {
    return this.element.hasAttribute("page");
  }

  get words(): Words {
    return this.language.words;
  }

  get languages(): Platform["languages"] {
    return this.platform.languages;
  }

  get policy(): Policy {
    return policyOf(this.options, this.session);
  }

  get isHome(): boolean {
    return this.activity === this.home;
  }

  get soundIsOn(): boolean {
    return this.settings.sound ?? this.options.sound;
  }

  get theme(): Theme {
    return this.settings.theme ?? this.options.theme;
  }

  /** Makes the features, and shows the saved game or the one that the options describe. */
  begin(factories: readonly FeatureFactory[]): void {
    const { screen, session, saves, signal } = this;
    this.features.push(...factories.map((make) => make(this)));
    for (const kind of this.features.flatMap(({ opponents = [] }) => opponents))
      session.kinds.set(kind.name, kind);
    screen.input = boardInput(this);
    this.root.append(screen.element);
    screen.arrange();
    this.appearance.update();
    if (!saves.resume()) beginGameOfOptions(this);

    whenSettled(signal, async () => {
      rehearse(session.controller.table);
      const feedback = await import("./feedback.ts").catch(() => null);
      this.sounds = feedback && new feedback.GameSounds();
    });
    forwardEvents(this);
    session.listen(({ kind }) => {
      if (kind === "opened" && !this.isHome) this.show();
    });
    addEventListener("storage", () => saves.sync(), { signal });
    // A tab that slept may have missed what the others did.
    document.addEventListener("visibilitychange", () => document.hidden || saves.sync(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && this.comeBack(), { signal });
    addEventListener("pagehide", () => this.goAway(), { signal });
    this.show();
    // Without it the headings keep the device's own serif.
    whenSettled(signal, () => import("./styles/typeface.ts").catch(() => {}));
  }

  /** Brings all that the first cows can do without. After a failure it goes on trying. */
  async complete(): Promise<void> {
    if ((await this.arrived(this.loadRest())) !== null) await this.later?.started;
    else setTimeout(() => this.signal.aborted || this.complete(), RETRY_MS);
  }

  async startAfter(self?: Feature): Promise<void> {
    for (const feature of this.features.slice(self ? this.features.indexOf(self) + 1 : 0)) {
      if (this.signal.aborted || (await feature.start?.())) return;
    }
  }

  show(activity = this.home): void {
    if (this.signal.aborted) return;
    this.release(activity !== this.activity);
    this.activity = activity;
    this.session.setHidden(!this.isHome);
    if (this.policy.desk) this.later?.armBack();
    this.stopListening = activity.controller.listen((event) => this.follow(event));
    this.render();
    activity.controller.resume(() => Math.max(0, this.stillAt - performance.now()) + BREATH_MS);
  }

  render(motion?: Motion): void {
    // Until the first activity is shown there is nothing to draw.
    if (!this.signal.aborted && this.stopListening) render(this, motion);
  }

  announce(sentences: readonly string[]): void {
    this.screen.announcer.announce(sentences);
  }

  playSound(name: SoundName): void {
    if (this.soundIsOn) this.sounds?.play(name);
  }

  emit<Name extends keyof GameEvents>(name: Name, detail: GameEvents[Name]["detail"]): void {
    this.element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  addStyles(css: string): void {
    addStyles(this.root, css);
  }

  async load<Part, Result>(
    code: Promise<Part>,
    use: (part: Part) => Result,
  ): Promise<Awaited<Result> | undefined> {
    const loaded = await this.arrived(Promise.all([code, this.loadRest()]));
    return loaded ? await use(loaded[0]) : undefined;
  }

  changeSettings(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    // Another game on the page, or another tab, may have changed other settings since.
    const stored = this.store.read("settings", SETTINGS_FORMAT) ?? this.settings;
    this.store.write("settings", SETTINGS_FORMAT, { ...stored, ...changes });
    if (!this.soundIsOn) this.sounds?.close();
    this.appearance.update();
    this.render();
  }

  async chooseLanguage(code: string): Promise<void> {
    await this.setLanguage(code);
    if (this.words.code === code) this.changeSettings({ language: code, overruled: this.options.lang });
  }

  /** With no code given, switches to the language that the options and settings call for. */
  async setLanguage(
    code = rankLanguages(this.element, this.options, this.settings)[0] ?? "en",
  ): Promise<void> {
    await this.arrived(this.language.setLanguage(code));
    this.render();
  }

  /** Follows a live change of attributes. */
  setOptions(options: Options): void {
    const before = this.options;
    this.options = options;
    followGameOptions(this, before);
    // The site's newest word beats a player's earlier choice, though the saved one is left alone.
    if (differ(before, options, "theme")) this.settings = { ...this.settings, theme: null };
    if (differ(before, options, "pieces")) this.settings = { ...this.settings, pieces: null };
    if (differ(before, options, "sound")) this.settings = { ...this.settings, sound: null };
    if (differ(before, options, "lang")) this.settings = { ...this.settings, overruled: null };
    if (differ(before, options, "lang", "languages")) void this.setLanguage();
    for (const feature of this.features) feature.optionsChanged?.(before);
    this.appearance.update();
    this.render();
  }

  reset(): void {
    this.screen.dialogs?.close();
    this.screen.clearTyped();
    this.settings = FRESH_SETTINGS;
    this.progress.clear();
    this.appearance.update();
    beginGameOfOptions(this);
    this.store.forgetUnstored();
    this.screen.announcer.element.replaceChildren();
    void this.setLanguage();
  }

  setProfile(profile: string): void {
    const { saves, store } = this;
    this.session.setHidden(true);
    saves.release();
    store.profile = profile;
    saves.tab.profile = profile;
    this.progress.reload();
    // A feature may choose the first profile before any game is on the board.
    if (!this.stopListening) return;
    if (!saves.resume()) beginGameOfOptions(this);
    this.show();
  }

  destroy(): void {
    this.goAway();
    this.life.abort();
    this.release(true);
    this.session.close();
    this.screen.dialogs?.close();
    this.sounds?.close();
    this.screen.destroy();
  }

  private async loadRest(): Promise<void> {
    if (this.later) return;
    const [{ LATER_FEATURES }, { LaterShell }] = await Promise.all([
      this.loadLaterFeatures(),
      import("./later.ts"),
    ]);
    if (this.later || this.signal.aborted) return;
    this.later = new LaterShell(this, LATER_FEATURES, (isMissing) => this.tellMissing(isMissing));
    this.takeEngine(this.later.engine);
    this.render();
  }

  /** Null, and a notice, if `loading` fails. */
  private async arrived<Loaded>(loading: Promise<Loaded>): Promise<Loaded | null> {
    const loaded = await loading.catch(() => null);
    this.tellMissing(loaded === null);
    return this.signal.aborted ? null : loaded;
  }

  private tellMissing(isMissing: boolean): void {
    if (isMissing) this.notices.add("loading", (words) => words.say("problem.loading"));
    else this.notices.remove("loading");
  }

  private hearStore(news: StoreNews): void {
    if (news === "recovered") this.notices.remove("storage");
    else this.notices.add(news, (words) => words.say(`problem.${news}`));
  }

  private goAway(): void {
    this.session.setHidden(true);
    // Of several tabs, the next visit resumes the one that was closed last.
    this.saves.bookmark();
  }

  private comeBack(): void {
    this.saves.sync();
    this.session.setHidden(!this.isHome);
  }

  private release(leaving: boolean): void {
    this.stopListening?.();
    this.activity.controller.pause();
    if (leaving) this.activity.leave?.();
  }

  private follow(event: GameEvent): void {
    const { activity } = this;
    const { table } = activity.controller;
    const motion = motionOf(event, table);
    if (motion) this.stillAt = performance.now() + motionMs(motion);
    const { board } = this.screen;
    const refusedAt =
      event.kind === "refused" ? event.refusal.at : event.kind === "remarked" && event.tooSoon;
    if (board.isTapped && (motion || table.chosen || refusedAt)) {
      // On a slow phone the words take several times as long as the cow, so they follow in the next frame.
      board.picture.show(sceneIn(this), motion);
      afterPaint(() => this.render());
    } else this.render(motion);
    if (refusedAt) board.picture.refuse(refusedAt);
    afterPaint(() => {
      const heard = this.soundIsOn && !activity.silent && !this.signal.aborted;
      if (heard) this.sounds?.follow(event, table, motion);
    });
    if (activity.silent) return;
    const usual = announcementOf(this.words, event, table);
    const told = activity.announcement?.(usual, event) ?? usual;
    if (board.isTapped && refusedAt) afterPaint(() => this.announce(told));
    else this.announce(told);
  }
}
