import type { CDPSession, Page } from "@playwright/test";
import { junction } from "./play.ts";
import type { Random } from "./random.ts";
import { expect } from "./test.ts";

export interface Target {
  readonly name: string;
  readonly x: number;
  readonly y: number;
}

/** The board and the record at one moment, so that the computer cannot have moved between the two. */
export interface Glance {
  readonly record: string;
  readonly language: string;
  /** The player's own game has the board, rather than a lesson or a review. */
  readonly ownGame: boolean;
  /** The names of the junction buttons. */
  readonly labels: readonly string[];
}

export interface Sight extends Glance {
  /** One after each click and key since the last look. */
  readonly glances: readonly Glance[];
  readonly prompt: string;
  readonly dialog: boolean;
  readonly junctions: readonly (Target & { readonly offered: boolean })[];
  /** Everything else that can be pressed: in the dialog, if one is open. */
  readonly controls: readonly Target[];
}

/** Runs in the page before the game does. */
export function installEyes(): void {
  const game = () => document.querySelector("morabaraba-game");
  const all = (selector: string) => [...game().shadowRoot.querySelectorAll(selector)];
  const glance = (): Glance => ({
    record: game().record(),
    language: all(".game")[0].lang,
    ownGame: all('.tools.near [data-tool="new-game"]').length > 0,
    labels: all(".table .junction").map((button) => button.getAttribute("aria-label")),
  });
  const target = (element: Element, name: string): Target => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { name, x: x + width / 2, y: y + height / 2 };
  };
  const glances: Glance[] = [];
  for (const type of ["click", "keyup"]) addEventListener(type, () => glances.push(glance()));

  window.look = (): Sight => {
    const dialog = all(".dialog").length > 0;
    return {
      ...glance(),
      glances: glances.splice(0),
      prompt: all(".status.near .prompt")[0].textContent,
      dialog,
      junctions: all(".table .junction").map((button) => ({
        ...target(button, button.dataset.at),
        offered: button.classList.contains("offered"),
      })),
      controls: all(`${dialog ? ".dialog" : ".game"} :is(button:not(.junction), input, summary, textarea)`)
        .filter((control) => control.checkVisibility())
        .map((control) => target(control, control.dataset.tool ?? (control.value || control.localName))),
    };
  };
}

const sessions = new WeakMap<Page, CDPSession>();

/** Playwright's own calls cost several times as much, which counts over thousands of steps. */
async function sessionOf(page: Page): Promise<CDPSession> {
  const session = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, session);
  return session;
}

export async function look(page: Page): Promise<Sight> {
  const session = await sessionOf(page);
  const { result, exceptionDetails } = await session.send("Runtime.evaluate", {
    expression: "JSON.stringify(look())",
  });
  if (exceptionDetails) throw new Error(result.description);
  return JSON.parse(result.value);
}

const KEYS = [
  ...["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown"],
  ...["Enter", "Enter", "Space", "Escape", "Tab", "Shift+Tab", "p", "h", "n", "l", "t", "?"],
];

type Act = (page: Page, sight: Sight, random: Random) => Promise<string>;

/** A real click. Unlike `page.mouse.click` it does not move there first, which waits for a frame. */
async function click(page: Page, { x, y }: Target): Promise<void> {
  const session = await sessionOf(page);
  await Promise.all(
    (["mousePressed", "mouseReleased"] as const).map((type) =>
      session.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1 }),
    ),
  );
}

async function press(page: Page, target: Target | undefined): Promise<string> {
  if (target) await click(page, target);
  return `press ${target?.name}`;
}

function offered({ junctions }: Sight): readonly Target[] {
  return junctions.some((at) => at.offered) ? junctions.filter((at) => at.offered) : junctions;
}

const pressNamed =
  (...names: string[]): Act =>
  (page, { controls }, random) =>
    press(page, random.pick(controls.filter(({ name }) => names.includes(name))));

const pressOffered: Act = (page, sight, random) => press(page, random.pick(offered(sight)));
const pressJunction: Act = (page, { junctions }, random) => press(page, random.pick(junctions));
const pressControl: Act = (page, { controls }, random) => press(page, random.pick(controls));

const pressAnywhere: Act = (page, _, random) => {
  const { width, height } = page.viewportSize();
  const [x, y] = [random.below(width), random.below(height)];
  return press(page, { name: `${x},${y}`, x, y });
};

const drag: Act = async (page, sight, random) => {
  const from = random.pick(offered(sight));
  const away = ({ x, y }: Target): number => Math.hypot(x - from.x, y - from.y);
  const to = random.pick(
    [...sight.junctions].sort((one, other) => away(one) - away(other)).slice(0, random.pick([4, 25])),
  );
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
  return `drag ${from.name} to ${to.name}`;
};

const key: Act = async (page, _, random) => {
  const name = random.pick(KEYS);
  await page.keyboard.press(name);
  return `key ${name}`;
};

const type: Act = async (page, { junctions }, random) => {
  const text = [random.pick(junctions).name, random.pick(["", "-", "x"]), random.pick(junctions).name]
    .slice(0, random.pick([1, 3]))
    .join("");
  await page.keyboard.insertText(text);
  await page.keyboard.press("Enter");
  return `type ${text}`;
};

const resize: Act = async (page, _, random) => {
  const [width, height] = [320 + random.below(1100), 320 + random.below(700)];
  // Animation is most of a run's cost, so it is on for a part of the time.
  const reducedMotion = random.below(4) === 0 ? "no-preference" : "reduce";
  await Promise.all([page.setViewportSize({ width, height }), page.emulateMedia({ reducedMotion })]);
  return `resize to ${width}x${height}, motion ${reducedMotion}`;
};

const reload: Act = async (page) => {
  await page.reload();
  await expect(junction(page, "a1")).toBeAttached();
  return "reload";
};

const restart: Act = async (page, sight, random) => {
  await pressNamed("new-game")(page, sight, random);
  const choice = await pressNamed(
    "computer",
    "one-shot",
    "tournament",
    "sesotho",
    "dark",
    "light",
  )(page, await look(page), random);
  await pressNamed("start")(page, await look(page), random);
  return `restart after ${choice}`;
};

const goBack: Act = async (page, sight, random) => {
  await pressNamed("back", "back-to-game")(page, sight, random);
  return "go back";
};

function weighted(...acts: [number, Act][]): Act[] {
  return acts.flatMap(([weight, act]) => Array<Act>(weight).fill(act));
}

// Most presses are ones that the board offers, or few games would get past their first turns.
const ANYWHERE = weighted([8, pressAnywhere], [24, key], [3, type], [3, resize], [1, reload]);
const AT_BOARD = [
  ...ANYWHERE,
  ...weighted(
    [110, pressOffered],
    [16, pressJunction],
    [24, drag],
    [6, pressControl],
    [5, pressNamed("menu")],
  ),
  ...weighted([8, pressNamed("undo", "redo")], [1, restart]),
];
const ELSEWHERE = [...AT_BOARD, ...weighted([60, pressControl], [12, goBack], [4, reload])];
const IN_DIALOG = [...ANYWHERE, ...weighted([120, pressControl], [5, drag])];

const MASHING = weighted([12, pressOffered], [3, pressJunction], [1, pressNamed("undo", "redo")]);
const LONGEST_MASH = 24;

/** Does one random thing, or mashes the board without waiting to see what happens. Says what it did. */
export async function act(page: Page, sight: Sight, random: Random): Promise<string[]> {
  if (!sight.dialog && sight.ownGame && random.below(4) === 0) {
    const presses = Array.from({ length: 2 + random.below(LONGEST_MASH) }, () => random.pick(MASHING));
    return Promise.all(presses.map((mash) => mash(page, sight, random)));
  }
  return [
    await random.pick(sight.dialog ? IN_DIALOG : sight.ownGame ? AT_BOARD : ELSEWHERE)(page, sight, random),
  ];
}
