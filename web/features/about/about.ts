import { cardsOf, cardView, creditView, exhibitOf } from "../../content/story/cards.ts";
import storyStyles from "../../content/story/story.css";
import { RULE_SETS } from "../../core/rules.ts";
import { button, type Child, el } from "../../ui/dom.ts";
import styles from "./about.css";
import { openClassroom } from "./classroom.ts";
import type { Host } from "./host.ts";
import { openLicences } from "./licences.ts";

declare const RELEASE_VERSION: string;

/** Titles stay in the language they were published in. */
const SOURCES: readonly { readonly text: string; readonly site?: string }[] = [
  { text: "George Pollard, “Morabaraba”", site: "games.porg.es/games/morabaraba" },
  { text: "Brand South Africa: “Morabaraba? Get on board!” (2002)" },
  {
    text: "National Museum: “Mural art in South Africa”",
    site: "nationalmuseumpublications.co.za/mural-art-in-south-africa",
  },
  { text: "Wikipedia: “Litema”" },
  { text: "How-to-play sheet", site: "africangames.co.za" },
  { text: "Mind Sports South Africa: Generally Accepted Rules" },
  { text: "Nkopodi and Mosimege: South African Journal of Education 29 (2009), 377–392" },
  {
    text: "Gévay and Danner: “Calculating ultra-strong and extended solutions for Nine Men's Morris, Morabaraba, and Lasker”",
  },
];

/** In CSS pixels, at the normal size of text. */
const CARD_WIDTH = 400;

function sourceList(links: boolean): HTMLElement {
  const items = SOURCES.map(({ text, site }) => {
    if (!site) return el("li", {}, text);
    const link = el("a", { href: `https://${site}`, target: "_blank", rel: "noreferrer" }, site);
    return el("li", {}, `${text}: `, links ? link : site);
  });
  return el("ul", { lang: "en", class: "muted" }, ...items);
}

export function openAbout(host: Host): void {
  const { words, dialogs, policy } = host;
  const section = (title: string, ...children: Child[]): HTMLElement =>
    el("section", {}, el("h3", {}, title), ...children);
  const paragraph = (text: string): HTMLElement => el("p", {}, text);
  const exhibit = exhibitOf(host);
  const width = (CARD_WIDTH * Number.parseFloat(getComputedStyle(host.frame.element).fontSize)) / 16;
  const cards = cardsOf(words, exhibit).map((card) => cardView(card, "h3", width));
  const ruleSets = RULE_SETS.flatMap((set) => [
    el("dt", {}, words.say(`rule-set.${set}`)),
    el("dd", {}, words.say(`about.rules.${set}`)),
  ]);
  const notes = (["where", "origin", "botswana"] as const).map((name) =>
    paragraph(words.say(`about.${name}`)),
  );
  const page = el(
    "div",
    { class: "about" },
    ...cards,
    section(words.say("about.more"), ...notes, paragraph(words.say("about.solved"))),
    section(words.say("about.rules"), el("dl", {}, ...ruleSets)),
    section(words.say("about.sources"), sourceList(policy.links), creditView(exhibit, width)),
    el("p", { class: "muted" }, words.say("about.version", { version: RELEASE_VERSION })),
    el(
      "p",
      {},
      button(words.say("about.licences"), () => openLicences(host)),
    ),
  );
  host.addStyles(storyStyles);
  host.addStyles(styles);
  dialogs.open({
    title: words.say("about.title"),
    body: [page],
    wide: true,
    actions: [
      policy.desk && {
        id: "classroom",
        icon: "learn",
        label: words.say("class.title"),
        run: () => openClassroom(host),
      },
    ],
  });
}
