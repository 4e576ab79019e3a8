import { motionMs } from "../board/picture/motion.ts";
import { announcementOf } from "../game/narration/announcements.ts";
import type { GameEvent } from "../game/table.ts";
import type { SoundName } from "../platform/sound/sounds.ts";
import { afterPaint } from "../ui/dom.ts";
import type { Activity } from "./activity.ts";
import { GameSounds } from "./game-sounds.ts";
import { sceneIn } from "./render.ts";
import { motionOf } from "./scene-of.ts";
import type { Shell } from "./shell.ts";

/** A breath between the end of one turn's animation and the computer's answer. */
const BREATH_MS = 150;

/** Gives the board to one activity at a time, and turns its events into motion, sound and speech. */
export class Stage {
  activity: Activity;
  private readonly sounds = new GameSounds();
  private stopListening: (() => void) | null = null;
  private stillAt = 0;

  /** `home` is the player's own game. */
  constructor(
    private readonly shell: Shell,
    readonly home: Activity,
  ) {
    this.activity = home;
  }

  /** Whether any activity has been shown yet. */
  get isOpen(): boolean {
    return this.stopListening !== null;
  }

  show(activity: Activity): void {
    this.release(activity !== this.activity);
    this.activity = activity;
    this.shell.session.setHidden(activity !== this.home);
    this.stopListening = activity.controller.listen((event) => this.follow(event));
    this.shell.render();
    activity.controller.resume(() => Math.max(0, this.stillAt - performance.now()) + BREATH_MS);
  }

  playSound(name: SoundName): void {
    if (this.shell.soundIsOn) this.sounds.play(name);
  }

  /** Lets go of the device's audio, until the next sound. */
  hush(): void {
    this.sounds.close();
  }

  close(): void {
    this.release(true);
    this.hush();
  }

  private release(leaving: boolean): void {
    this.stopListening?.();
    this.activity.controller.pause();
    if (leaving) this.activity.leave?.();
  }

  private follow(event: GameEvent): void {
    const { shell, activity } = this;
    const { table } = activity.controller;
    const { board } = shell.screen;
    const motion = motionOf(event, table);
    const refusedAt =
      event.kind === "refused" ? event.refusal.at : event.kind === "remarked" && event.tooSoon;
    // On a slow phone the words take several times as long as the cow, so they follow a frame after a tap.
    const wordsWait = board.isTapped && Boolean(motion || table.chosen || refusedAt);
    if (wordsWait) afterPaint(() => shell.render());
    else shell.render();
    // The picture keeps its own frames, and must see every step to know what moved.
    board.showPicture(sceneIn(shell), motion);
    if (motion) this.stillAt = performance.now() + motionMs(motion);
    if (refusedAt) board.picture.refuse(refusedAt);

    if (activity.silent) return;
    afterPaint(() => shell.soundIsOn && !shell.signal.aborted && this.sounds.follow(event, table, motion));
    const usual = announcementOf(shell.words, event, table);
    const told = activity.announcement?.(usual, event) ?? usual;
    if (wordsWait && refusedAt) afterPaint(() => shell.announce(told));
    else shell.announce(told);
  }
}
