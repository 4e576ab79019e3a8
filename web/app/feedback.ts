import { motionMs, shotDelayMs, stepMs } from "../picture/motion.ts";
import type { Motion } from "../picture/scene.ts";
import { yourSide } from "../play/player.ts";
import type { Happening, Table } from "../play/table.ts";
import type { Sounds } from "../sound/sounds.ts";

/** Plays the sounds of a happening in step with its animation. */
export function playSounds(sounds: Sounds, happening: Happening, table: Table, motion?: Motion): void {
  if (happening.kind === "refused") sounds.play("refuse");
  if (motion?.step) {
    const madeRow =
      happening.kind === "arrived" || (happening.kind === "played" && happening.turn.rows.length > 0);
    sounds.play(motion.step.from ? "slide" : "place", stepMs(motion.step));
    if (madeRow) sounds.play("row", stepMs(motion.step));
  }
  if (motion?.shot) sounds.play("shot", shotDelayMs(motion));
  const { outcome } = table.standing;
  if (outcome && (happening.kind === "played" || happening.kind === "conceded")) {
    const you = yourSide(table.players);
    const end = !outcome.winner ? "draw" : you && you !== outcome.winner ? "lose" : "win";
    sounds.play(end, motion ? motionMs(motion) : 0);
  }
}
