import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { el } from "../../../ui/dom.ts";
import { PLACES, type Place } from "../places.ts";
import { Button, Icon, Select } from "../widgets/controls.tsx";
import { Dom } from "../widgets/layout.tsx";
import { addressWith, placeInAddress } from "./address.ts";
import { TEACHERS_FILE } from "./built.ts";
import { isOneFile } from "./files.ts";
import { PlaceLink, renderIn, usePage, useWatched } from "./page.tsx";

const currentPlace = (): Place => PLACES.find(({ id }) => id === placeInAddress()) ?? PLACES[0];

function Masthead({ current }: { readonly current: Place }): JSX.Element {
  const { words, languages, choices } = usePage();
  const src = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;
  const logo = <img src={src} alt={words.say("game.name")} />;
  return (
    <header class="masthead">
      {isOneFile ? logo : <a href="index.html">{logo}</a>}
      <h1>{words.say("teachers.title")}</h1>
      <Select
        label={words.say("tool.language")}
        hideLabel
        value={words.code}
        entries={languages.map(({ code, name }) => ({ value: code, label: name }))}
        onChange={(lang) => location.assign(addressWith(choices, { lang }))}
      />
      <nav class="places">
        {PLACES.map((place) => (
          <PlaceLink key={place.id} to={place.id} isCurrent={place === current}>
            <Icon name={place.icon} />
            {words.say(place.label)}
          </PlaceLink>
        ))}
      </nav>
    </header>
  );
}

function StorageProblem(): JSX.Element {
  const { words, store } = usePage();
  const [unread, setUnread] = useState<"damaged" | "newer" | null>(null);
  useLayoutEffect(
    () => store.listen((news) => (news === "damaged" || news === "newer") && setUnread(news)),
    [],
  );
  const { isFailing } = useWatched(store);
  return (
    <div role="alert" class="storage-problem">
      {isFailing
        ? words.say("list.unsaved")
        : unread && (
            <>
              {words.say(`problem.${unread}`)}
              <Button icon="close" look="bare" onClick={() => setUnread(null)}>
                {words.say("tool.close")}
              </Button>
            </>
          )}
    </div>
  );
}

/** The masthead, and under it the place that the address names. */
export function App(): JSX.Element {
  const page = usePage();
  const { words } = page;
  const [place, setPlace] = useState(currentPlace);
  // A place lives on while another is shown, so that a hall stays connected and pasted text stays put.
  const opened = useRef(new Map<Place, HTMLElement>()).current;
  const mainOf = (): HTMLElement => {
    const main = opened.get(place) ?? el("main", { class: `${place.id}-place` });
    if (!opened.has(place)) queueMicrotask(() => renderIn(main, page, <place.View />));
    opened.set(place, main);
    return main;
  };
  useLayoutEffect(() => addEventListener("popstate", () => setPlace(currentPlace())), []);
  useEffect(() => {
    // The link that led here has left the page with its place.
    if (opened.size > 1 && document.activeElement === document.body)
      document.querySelector<HTMLElement>(".places [aria-current]")?.focus();
  }, [place]);
  return (
    <>
      <Masthead current={place} />
      <StorageProblem />
      <Dom make={mainOf} deps={[place]} />
      <footer>
        {words.say("teachers.intro")} {words.code !== "en" && words.say("language.note")}{" "}
        {!isOneFile && (
          <a href={TEACHERS_FILE} download>
            {words.say("teachers.one-file")}
          </a>
        )}
      </footer>
    </>
  );
}
