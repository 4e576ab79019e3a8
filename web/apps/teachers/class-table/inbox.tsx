import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  type Collected,
  collect,
  isRefused,
  LONGEST_PASTE,
  withFindings,
} from "../../../classroom/collect.ts";
import type { AssignmentsProps } from "../assignments/use-assignments.ts";
import { useWords } from "../frame/page.tsx";
import { Button, FileButton } from "../widgets/controls.tsx";
import { Findings } from "./findings.tsx";
import { readPhoto, watchCamera } from "./scanner.ts";

const MOST_PHOTO_MEGABYTES = 20;

function Camera({
  onCode,
  onEnd,
}: {
  onCode(text: string): void;
  onEnd(hasFailed: boolean): void;
}): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const latest = useRef(onCode);
  latest.current = onCode;
  useLayoutEffect(() => {
    const life = new AbortController();
    const end = (hasFailed: boolean) => () => life.signal.aborted || onEnd(hasFailed);
    if (video.current)
      watchCamera(video.current, life.signal, (text) => latest.current(text)).then(end(false), end(true));
    return () => life.abort();
  }, []);
  return <video ref={video} playsInline muted />;
}

/** Takes hand-in codes that are pasted, typed or scanned. A line that is refused stays in the box, to be corrected. */
export function Inbox({
  list,
  pupils,
}: AssignmentsProps & { readonly pupils: readonly string[] }): JSX.Element {
  const words = useWords();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const [isScanning, setScanning] = useState(false);
  const nothing = { id: list.id, findings: [], linesWithoutCode: [], leftOver: "" };
  const [news, setNews] = useState<Omit<Collected, "table"> & { readonly id: string }>(nothing);

  /** Codes that are scanned one after another are told of together. */
  const take = (source: string, isScanned: boolean): string => {
    const { id, all, current } = list;
    const others = all.flatMap((one) => (one.id === id ? [] : [one.item]));
    const { findings, linesWithoutCode, leftOver } = collect(source, current, others, pupils);
    list.change((table) => withFindings(table, findings, pupils));
    setProblem("");
    setNews((last) => {
      // A second press finds only what the first refused, and must not wipe out its report.
      if (last.id === id && last.leftOver === source && findings.every(isRefused)) return last;
      const earlier = isScanned && last.id === id ? last : nothing;
      return {
        id,
        leftOver,
        findings: [...findings, ...earlier.findings],
        linesWithoutCode: [...linesWithoutCode, ...earlier.linesWithoutCode],
      };
    });
    // A text with no code at all may be one whose code is mistyped beyond knowing.
    return findings.length > 0 ? leftOver : source;
  };
  const add = (): void => {
    if (text.length > LONGEST_PASTE) setProblem(words.say("list.too-long", { most: LONGEST_PASTE }));
    else if (text.trim()) setText(take(text, false));
  };
  const scanPhoto = async (file: File): Promise<string | null> => {
    const found = await readPhoto(file);
    if (!found) return words.say("inbox.no-code", { name: file.name });
    take(found, true);
    return null;
  };
  const endScanning = (hasFailed: boolean): void => {
    setScanning(false);
    if (hasFailed) setProblem(words.say("inbox.no-camera"));
  };
  return (
    <>
      <label class="field">
        <b>{words.say("inbox.label")}</b>
        <textarea
          rows={6}
          spellcheck={false}
          placeholder="Thabo Dlamini: 22Z-MG9-6JH"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <div class="actions">
        <Button look="primary" onClick={add}>
          {words.say("inbox.add")}
        </Button>
        {/* Browsers keep the camera from a page on plain HTTP. A photo works there too. */}
        {navigator.mediaDevices && (
          <Button icon="picture" pressed={isScanning} onClick={() => setScanning(!isScanning)}>
            {words.say("inbox.camera")}
          </Button>
        )}
        <FileButton
          label={words.say("inbox.photo")}
          accept="image/*"
          multiple
          mostMegabytes={MOST_PHOTO_MEGABYTES}
          onFile={scanPhoto}
        />
      </div>
      {isScanning && <Camera onCode={(found) => take(found, true)} onEnd={endScanning} />}
      <p role="alert" class="warning">
        {problem || null}
      </p>
      <Findings list={list} {...(news.id === list.id ? news : nothing)} />
      <small>{words.say("inbox.help")}</small>
    </>
  );
}
