// The ways in which a game with the teacher's choices leaves the page.

import type { ComponentChildren, JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { isLocal } from "../../../platform/shareable.ts";
import { copyFrom, download, tellCopied } from "../../../ui/hand-over.ts";
import { qrCode } from "../../../ui/qr-code.ts";
import { shareCode } from "../../../ui/share-code.ts";
import { isOneFile } from "../frame/files.ts";
import { useWords } from "../frame/page.tsx";
import { Button } from "../widgets/controls.tsx";
import { Dom } from "../widgets/layout.tsx";
import { scormPackage, singleFile } from "./downloads.ts";
import { type Attributes, frameSnippet, gameLink, scriptSnippet } from "./snippets.ts";
import { markedServer, useShareable } from "./use-shareable.ts";

const DOWNLOADS = { file: singleFile, scorm: scormPackage };
type Download = keyof typeof DOWNLOADS;
type Snippet = "link" | "frame" | "script";

interface Chosen {
  readonly attributes: Attributes;
}

function Card({
  way,
  children,
}: {
  readonly way: Download | Snippet;
  readonly children: ComponentChildren;
}): JSX.Element {
  const words = useWords();
  const id = useId();
  return (
    <section class={`card ${way}`} aria-labelledby={id}>
      <h3 id={id}>{words.say(`teachers.${way}`)}</h3>
      <p>{words.say(`teachers.${way}.help`)}</p>
      {children}
    </section>
  );
}

/** What came of the last press, for as long as `subject` is what it was about. */
function useResult(subject: string): [string, (job: () => Promise<string>) => Promise<void>] {
  const [result, setResult] = useState({ subject, text: "" });
  const run = async (job: () => Promise<string>): Promise<void> => {
    setResult({ subject, text: "" });
    setResult({ subject, text: await job() });
  };
  return [result.subject === subject ? result.text : "", run];
}

interface DownloadProps extends Chosen {
  readonly way: Download;
  /** Gives what stands in the way, if anything does. */
  check?(): string | null;
}

export function DownloadButton({ way, attributes, check }: DownloadProps): JSX.Element {
  const words = useWords();
  const [result, run] = useResult(JSON.stringify(attributes));
  const save = async (): Promise<string> => {
    const problem = check?.();
    if (problem) return problem;
    const file = await DOWNLOADS[way](attributes).catch(() => null);
    if (!file) return words.say("teachers.not-downloaded");
    download(file.name, file);
    return words.say("teachers.downloaded", { name: file.name });
  };
  return (
    <div class="action">
      <Button look="primary" onClick={() => run(save)}>
        {words.say(`teachers.${way}.get`)}
      </Button>
      <span role="status">{result}</span>
    </div>
  );
}

export function DownloadCard({
  children,
  ...props
}: DownloadProps & { readonly children?: ComponentChildren }): JSX.Element {
  return (
    <Card way={props.way}>
      {children}
      <DownloadButton {...props} />
    </Card>
  );
}

function Copyable(props: {
  readonly way: Snippet;
  readonly text: string;
  readonly children?: ComponentChildren;
}): JSX.Element {
  const { way, text, children } = props;
  const words = useWords();
  const box = useRef<HTMLTextAreaElement>(null);
  const [result, run] = useResult(text);
  const copy = async (): Promise<string> => tellCopied(words, !!box.current && (await copyFrom(box.current)));
  return (
    <>
      <textarea
        ref={box}
        readOnly
        rows={way === "link" ? 3 : 5}
        spellcheck={false}
        aria-label={words.say(`teachers.${way}`)}
        value={text}
      />
      <div class="action">
        <Button onClick={() => run(copy)}>{words.say("share.copy")}</Button>
        {children}
        <span role="status">{result}</span>
      </div>
    </>
  );
}

/** Fills the screen with the code, for the class to scan from a projector. */
function LargeCode({ url }: { readonly url: string }): JSX.Element {
  const words = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <Button icon="picture" onClick={() => dialog.current?.showModal()}>
        {words.say("desk.project")}
      </Button>
      <dialog ref={dialog} class="large-qr" aria-label={words.say("link.qr")}>
        <Dom make={() => qrCode(url, words.say("link.qr"))} deps={[url]} />
        <Button onClick={() => dialog.current?.close()}>{words.say("tool.close")}</Button>
      </dialog>
    </>
  );
}

/** Nothing where the page is one file, and so has no site to link to. */
export function LinkCard({ attributes }: Chosen): JSX.Element | null {
  const words = useWords();
  const link = gameLink(attributes);
  const url = useShareable(link);
  if (isOneFile) return null;
  return (
    <Card way="link">
      <Dom make={(signal) => shareCode({ words, link, server: markedServer(), signal })} deps={[link]} />
      <Copyable way="link" text={url ?? link}>
        {url && <LargeCode url={url} />}
      </Copyable>
    </Card>
  );
}

/** Code for a web editor. It is folded away, because few teachers are one. */
export function WebsiteCards({ attributes }: Chosen): JSX.Element | null {
  const words = useWords();
  if (isOneFile) return null;
  return (
    <details class="website">
      <summary>{words.say("teachers.website")}</summary>
      <div class="cards">
        {isLocal(location.href) && <p class="warning">{words.say("teachers.local")}</p>}
        <Card way="frame">
          <Copyable way="frame" text={frameSnippet(attributes)} />
        </Card>
        <Card way="script">
          <Copyable way="script" text={scriptSnippet(attributes)} />
        </Card>
      </div>
    </details>
  );
}
