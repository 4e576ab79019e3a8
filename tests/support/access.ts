import type { Page } from "@playwright/test";
import axe from "axe-core";
import { FONTS, useFont } from "./fonts.ts";

/** What axe-core objects to, by its WCAG rules and its best practices. */
export async function axeFindings(page: Page, { iframes = true } = {}): Promise<string[]> {
  // Once for each document, because loading it takes longer than a run.
  for (const frame of iframes ? page.frames() : [page.mainFrame()])
    if (!(await frame.evaluate("'axe' in window"))) await frame.evaluate(axe.source);
  return page.evaluate(async (iframes) => {
    const rules = { "target-size": { enabled: true } };
    const { violations } = await window.axe.run({ rules, iframes, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, iframes);
}

/** Runs in the page. */
function faultsIn(game: HTMLElement): string[] {
  const faults = [];
  const front = game.querySelector('[role="dialog"]') ?? game;
  const isShown = (element) => {
    for (let at = element; at; at = at.parentElement) {
      const style = getComputedStyle(at);
      if (style.clipPath !== "none" || style.opacity === "0") return false;
    }
    return element.checkVisibility();
  };
  const texts = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (!text.data.trim() || !isShown(text.parentElement) || text.parentElement.matches("textarea")) continue;
    const range = document.createRange();
    range.selectNode(text);
    const inner = range.getBoundingClientRect();
    let scrolls = false;
    for (let at = text.parentElement; at; at = at.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(at);
      const outer = at.getBoundingClientRect();
      const holds = at.matches("button, label, .status, .seat") || overflowX !== "visible";
      scrolls ||= overflowY === "auto";
      const sideways = inner.left < outer.left - 1 || inner.right > outer.right + 1;
      const down = !scrolls && (inner.top < outer.top - 2 || inner.bottom > outer.bottom + 2);
      if (holds && (sideways || down))
        faults.push(`"${text.data}" is cut off by ${at.tagName}.${at.className}`);
    }
  }
  for (const control of front.querySelectorAll("button, summary, label.choice")) {
    const { width, height } = control.getBoundingClientRect();
    const least = control.matches(".junction, .turn-list button") ? 24 : 43.5;
    if (isShown(control) && Math.min(width, height) < least) {
      faults.push(`"${control.textContent || control.dataset.at}" is ${width} by ${height}`);
    }
  }
  return faults;
}

/** Text that spills out of its button or is cut off where no scrolling down can reach it, and small buttons. */
export const layoutFaults = (page: Page): Promise<string[]> => page.locator(".game").evaluate(faultsIn);

export async function layoutFaultsInEachFont(page: Page): Promise<string[]> {
  const faults = [];
  for (const font of FONTS) {
    await useFont(page, font);
    faults.push(...(await layoutFaults(page)).map((fault) => `${font}: ${fault}`));
  }
  return faults;
}
