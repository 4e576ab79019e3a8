import type { Browser } from "@playwright/test";
import type { Host } from "../server.ts";
import { open, visit } from "./visit.ts";

/** A game under tournament rules between two computer players of middling strength. */
const GAME = `
  b6 f4 d2 b4 f6 d6 g7 e5 b2 f2 a7 d7
  c5xd6 d6 d5 e3 g1 e4xg1 a4 g4xa4 g1 a4 c4 c3
  b2-a1 e3-d3 d2-d1xc3 d3-e3xf6 g7-f6 e3-d3 a1-b2 d3-e3xf6 b2-c3xf2 e3-f2 c3-d3 d6-f6xd3
  c4-c3 g4-g7xc3 c5-c4 f2-e3xa7 g1-g4 a4-a7xg4 c4-c3 g7-g4xd1 b6-d6 e3-f2xc3`;

/** The time from pressing Review until its key turns are on the screen. */
const TIME_REVIEW = `new Promise((resolve) => {
  const root = document.querySelector("morabaraba-game").shadowRoot;
  const start = performance.now();
  new MutationObserver(() => root.querySelector(".key-turns button") && resolve(performance.now() - start))
    .observe(root, { childList: true, subtree: true });
  root.querySelector('[data-tool="review"]').click();
})`;

export function reviewTime(browser: Browser, host: Host): Promise<number> {
  return visit(browser, async ({ page }) => {
    await open(page, `${host.url}?${new URLSearchParams({ rules: "tournament", moves: GAME })}`);
    return page.evaluate<number>(TIME_REVIEW);
  });
}
