import { cardsOf, cardView, creditView } from "../../content/story/cards.ts";
import type { Exhibit } from "../../content/story/exhibit.ts";
import { el, fill } from "../../ui/dom.ts";
import type { Host } from "./host.ts";

/** An upright screen this many CSS pixels high is taken to stand on the floor, with its top out of reach. */
const TOTEM_HEIGHT = 1500;
/** A table this high has room for a card beside each player. */
const LONG_TABLE_HEIGHT = 900;
/** With a shorter side than this there is no room for a card beside the board. */
const SMALL_SIDE = 560;

/**
 * Tells the styles what kind of screen this is, and fills the room that a game leaves on a totem or a table with
 * story cards. Gives a way to show the next cards.
 */
export function fitScreen(host: Host, exhibit: () => Exhibit, signal: AbortSignal): () => void {
  const game = host.frame.element;
  const plaques = [
    el("div", { class: "plaque near" }),
    el("div", { class: "plaque far", "aria-hidden": "true" }),
  ];
  let shown = 0;
  const draw = (): void => {
    const { offsetWidth: width, offsetHeight: height } = game;
    const isTabletop = host.options.layout === "tabletop";
    const isTotem = !isTabletop && height >= Math.max(TOTEM_HEIGHT, width * 1.5);
    const isLongTable = isTabletop && height >= LONG_TABLE_HEIGHT && width >= height * 1.6;
    game.classList.toggle("totem", isTotem);
    game.classList.toggle("small", Math.min(width, height) < SMALL_SIDE);
    const cards = cardsOf(host.words, exhibit());
    for (const [nth, plaque] of plaques.entries()) {
      const card = cards[(shown + nth) % cards.length];
      plaque.remove();
      if (!card || !(isLongTable || (isTotem && nth === 0))) continue;
      const size = isTotem ? width : width / 4;
      fill(plaque, cardView(card, "h2", size), isTotem && creditView(exhibit(), size / 4));
      host.frame.table.append(plaque);
    }
  };
  const [size, language] = [new ResizeObserver(draw), new MutationObserver(draw)];
  size.observe(game);
  language.observe(game, { attributeFilter: ["lang"] });
  signal.addEventListener("abort", () => {
    for (const observer of [size, language]) observer.disconnect();
    game.classList.remove("totem", "small");
    for (const plaque of plaques) plaque.remove();
  });
  return () => {
    shown++;
    draw();
  };
}
