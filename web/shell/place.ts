import type { Options } from "../content/options.ts";
import { writeRules } from "../core/rules.ts";
import { writeTimeControl } from "../game/time-control.ts";
import { hashOf } from "../platform/storage/hash.ts";

/** What a mail or a social site adds to an address without making it another page. */
const TRACKING = /[?&](utm_\w+|fbclid|gclid)=[^&]*/g;

/** An element's id, or else its order among its kind, through any shadow roots. */
function pathOf(element: Element): unknown[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  const own = element.id || [...root.querySelectorAll(element.localName)].indexOf(element);
  return root instanceof ShadowRoot ? [own, ...pathOf(root.host)] : [own];
}

/** Which frame of which page this is. Frames of one tab share their storage. */
function frameOf(): unknown[] {
  if (parent === window) return [];
  let index = 0;
  while (index < parent.length && parent[index] !== window) index++;
  return [index, document.referrer.split("?")[0]];
}

/** Tells a game element from the others on this site. */
export function siteOf(element: Element, ownsPage: boolean): string {
  const query = ownsPage ? "" : location.search.replace(TRACKING, "").slice(1);
  return JSON.stringify([location.pathname.replace(/index\.html$/, ""), query, pathOf(element), frameOf()]);
}

/** A short name for an element with its game options. Each place resumes a game of its own. */
export function placeOf(site: string, { rules, moves, opponent, level, side, clock }: Options): string {
  const named = [
    site,
    writeRules(rules),
    moves,
    opponent,
    // Stored places were named when the usual level was 2.
    level ?? 2,
    side,
    ...(clock ? [writeTimeControl(clock)] : []),
  ];
  // Hashed, because `moves` can be long.
  return `place:${hashOf(named.join()).toString(36)}`;
}
