import { drawCowBadge, HerdPicture, type Kraal } from "../../board/picture/herd.ts";
import type { Pieces } from "../../board/picture/scene.ts";
import { enemyOf } from "../../core/sides.ts";
import type { Side } from "../../core/types.ts";
import { nameOfAnimal } from "../../game/narration/animals.ts";
import { tellHerd } from "../../game/narration/sentences.ts";
import { yourSide } from "../../game/player.ts";
import type { Table } from "../../game/table.ts";
import type { Words } from "../../i18n/words.ts";
import { afterPaint, el, setAttribute, setText } from "../../ui/dom.ts";

function playerName(words: Words, { players }: Table, side: Side): string {
  const player = players[side];
  if (player.name) return player.name(words);
  if (player.kind === "friend") return words.say("seat.friend");
  if (player.kind === "person") return yourSide(players) ? words.say("seat.you") : "";
  return words.say("seat.computer");
}

/** A number with a word under it. */
class Count {
  private readonly number = el("b");
  private readonly label = el("small");
  readonly element = el("p", { class: "count" }, this.number, this.label);

  show(number: number, label: string): void {
    setText(this.number, String(number));
    setText(this.label, label);
  }
}

function showOnly(holder: Element, children: readonly Element[]): void {
  const isShown =
    children.length === holder.childElementCount &&
    children.every((child, nth) => child === holder.children[nth]);
  if (!isShown) holder.replaceChildren(...children);
}

/** One side: who plays it, and how its herd stands. */
export class Seat {
  side: Side = "dark";
  private readonly badge = el("canvas", { "aria-hidden": "true" });
  private readonly face = el("div", { class: "face" });
  private readonly name = el("b");
  private readonly detail = el("span");
  private readonly unseen = el("span", { class: "unseen" });
  private readonly extras = el("div", { class: "extras" });
  private readonly inHand = new Count();
  private readonly fresh = new Count();
  private readonly total = el("b");
  private readonly lead = el("span", { class: "lead" });
  private readonly whole = el("p", { class: "herd" }, this.total, this.lead);
  private readonly counts = el(
    "div",
    { class: "counts", role: "img" },
    this.inHand.element,
    this.fresh.element,
    this.whole,
  );
  private readonly canvas = el("canvas", { "aria-hidden": "true" });
  private readonly picture = new HerdPicture(this.canvas);
  private readonly kraal = el("div", { class: "kraal" }, this.canvas);
  readonly element: HTMLElement;
  private readonly observer = new ResizeObserver(() => this.redraw());
  private waiting = false;
  /** The canvases have to be measured and coloured again. */
  private stale = true;
  private herd: Kraal | null = null;

  constructor(place: "near" | "far") {
    const who = el("p", { class: "who" }, this.name, this.detail, this.unseen);
    this.element = el(
      "div",
      { class: `seat ${place}` },
      this.face,
      who,
      this.extras,
      this.counts,
      this.kraal,
    );
    this.observer.observe(this.kraal);
    this.observer.observe(this.face);
  }

  /** A portrait among the `extras` takes the place of the side's cow. */
  show(words: Words, table: Table, side: Side, extras: readonly Element[], pieces: Pieces): void {
    this.side = side;
    const portrait = extras.find((extra) => extra.matches(".portrait"));
    showOnly(this.face, [portrait ?? this.badge]);
    showOnly(
      this.extras,
      extras.filter((extra) => extra !== portrait),
    );
    this.extras.hidden = this.extras.childElementCount === 0;
    this.element.classList.toggle("with-extras", !this.extras.hidden);
    this.element.classList.toggle("to-move", !table.standing.outcome && table.standing.toMove === side);
    setAttribute(this.element, "data-side", side);
    this.showPlayer(words, table, side);
    this.showHerd(words, table, side, pieces);
  }

  redraw(): void {
    this.stale = true;
    this.paintSoon();
  }

  destroy(): void {
    this.observer.disconnect();
  }

  private showPlayer(words: Words, table: Table, side: Side): void {
    const { level } = table.players[side];
    const [shade, player] = [words.say(`side.${side}`), playerName(words, table, side)];
    setText(this.name, level ? nameOfAnimal(words, level) : player || shade);
    setText(this.detail, level ? words.say("new.level", { level }) : player && shade);
    setAttribute(this.detail, "aria-hidden", level ? "true" : null);
    setText(this.unseen, level ? `${player}. ${shade}.` : "");
  }

  private showHerd(words: Words, { game, standing, arrival }: Table, side: Side, pieces: Pieces): void {
    const herds = arrival?.herds ?? standing.herds;
    const { inHand, onBoard, lost, fresh } = herds[side];
    const lead = herds[enemyOf(side)].lost - lost;
    const spent = inHand + onBoard - fresh;
    const { oneShotPerCow } = game.rules;
    this.inHand.show(inHand, words.say("seat.hand"));
    this.fresh.show(fresh, words.say("seat.fresh"));
    this.fresh.element.hidden = !oneShotPerCow;
    // A number shows only while it says something that the others do not.
    this.inHand.element.classList.toggle("idle", inHand === 0);
    this.fresh.element.classList.toggle("idle", spent === 0);
    this.whole.classList.toggle("idle", inHand > 0 && lost === 0 && lead === 0);
    setText(this.total, String(inHand + onBoard));
    setText(this.lead, lead > 0 ? `+${lead}` : "");
    setAttribute(this.counts, "aria-label", tellHerd(words, side, herds[side], oneShotPerCow));

    const herd = { side, inHand, lost, spent, pieces };
    if (JSON.stringify(herd) === JSON.stringify(this.herd)) return;
    this.stale ||= side !== this.herd?.side || pieces !== this.herd.pieces;
    this.herd = herd;
    this.paintSoon();
  }

  /** Once, however often it is asked for, and after the board. */
  private paintSoon(): void {
    if (this.waiting) return;
    this.waiting = true;
    afterPaint(() => {
      const { herd } = this;
      this.waiting = false;
      if (!herd) return;
      if (this.stale) {
        this.picture.resize(this.kraal.clientWidth, this.kraal.clientHeight);
        drawCowBadge(this.badge, { side: herd.side, spent: false }, this.face.clientWidth, herd.pieces);
      }
      this.stale = false;
      this.picture.show(herd);
    });
  }
}
