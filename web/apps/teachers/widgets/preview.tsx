import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isOneFile } from "../frame/files.ts";
import { usePage, useWatched } from "../frame/page.tsx";
import { framedGame } from "../take-away/downloads.ts";
import type { Attributes } from "../take-away/snippets.ts";
import { correctionsAttribute } from "../translate/stored.ts";

/** Lets a person finish typing before the game starts again. */
const SETTLE_MS = 300;

interface PreviewProps {
  readonly attributes: Attributes;
  /** The size of a screen, which is then shown scaled to fit. */
  readonly screen?: readonly [width: number, height: number];
}

/** An address cannot carry an exhibit, so the game is written into the frame's page. */
function startGame(frame: HTMLIFrameElement | null, options: Attributes): void {
  const old = frame?.contentDocument?.querySelector("morabaraba-game");
  if (!old) return;
  // It is not given `page`, with which it would take the focus from the teacher's typing.
  const game = old.ownerDocument.createElement("morabaraba-game");
  for (const [name, value] of Object.entries(options)) game.setAttribute(name, value);
  game.style.height = "100vh";
  old.replaceWith(game);
}

/** The game with these attributes. It stores nothing. */
export function Preview({ attributes, screen }: PreviewProps): JSX.Element {
  const { words, store } = usePage();
  const { messages = "" } = correctionsAttribute(useWatched(store));
  const holder = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const [srcdoc, setSrcdoc] = useState<string>();
  const [room, setRoom] = useState(0);
  const isOffered = attributes.languages?.split(",").includes(words.code) ?? true;
  const start = (): void =>
    startGame(frame.current, {
      lang: isOffered ? words.code : "",
      ...attributes,
      ...correctionsAttribute(store),
      storage: "off",
    });
  const wanted = JSON.stringify(attributes);
  const first = useRef<string | null>(wanted);
  useEffect(() => {
    // The frame's loading starts the first game.
    if (first.current === wanted) return;
    first.current = null;
    const timer = setTimeout(start, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  // A correction shows in the game that is under way.
  useEffect(
    () =>
      frame.current?.contentDocument?.querySelector("morabaraba-game")?.setAttribute("messages", messages),
    [messages],
  );
  useLayoutEffect(() => {
    if (isOneFile) void framedGame().then(setSrcdoc);
    const sizes = new ResizeObserver(([entry]) => setRoom(entry?.contentRect.width ?? 0));
    if (holder.current) sizes.observe(holder.current);
    return () => sizes.disconnect();
  }, []);
  const [width = 0, height = 0] = screen ?? [];
  return (
    <div
      ref={holder}
      class={`preview ${screen ? "scaled" : ""} ${height > width ? "tall" : ""}`}
      style={screen && { aspectRatio: `${width} / ${height}` }}
    >
      {(srcdoc || !isOneFile) && (
        <iframe
          ref={frame}
          title={words.say("game.name")}
          {...(isOneFile ? { srcdoc } : { src: "index.html?storage=off" })}
          style={
            screen && { width: `${width}px`, height: `${height}px`, transform: `scale(${room / width})` }
          }
          onLoad={start}
        />
      )}
    </div>
  );
}
