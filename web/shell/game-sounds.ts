import { motionMs, shotDelayMs, stepMs } from "../board/picture/motion.ts";
import type { Motion } from "../board/picture/scene.ts";
import { yourSide } from "../game/player.ts";
import type { GameEvent, Table } from "../game/table.ts";
import { Sounds } from "../platform/sound/sounds.ts";

export class GameSounds extends Sounds {
  /** Plays the sounds of an event in step with its animation. */
  follow(event: GameEvent, table: Table, motion?: Motion): void {
    if (event.kind === "refused") this.play("refuse");
    if (motion?.step) {
      const madeRow = event.kind === "arrived" || (event.kind === "played" && event.turn.rows.length > 0);
      this.play(motion.step.from ? "slide" : "place", stepMs(motion.step));
      if (madeRow) this.play("row", stepMs(motion.step));
    }
    if (motion?.shot) this.play("shot", shotDelayMs(motion));
    const { outcome } = table.standing;
    if (outcome && (event.kind === "played" || event.kind === "conceded")) {
      const you = yourSide(table.players);
      const end = !outcome.winner ? "draw" : you && you !== outcome.winner ? "lose" : "win";
      this.play(end, motion ? motionMs(motion) : 0);
    }
  }
}
