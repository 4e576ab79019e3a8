import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CORRECTIONS_FORMAT, correct, MOST_MEGABYTES, tellRefused } from "../../../content/corrections.ts";
import type { Catalogue } from "../../../i18n/catalogue.ts";
import { Words } from "../../../i18n/words.ts";
import { decode, encode } from "../../../platform/storage/format.ts";
import { download } from "../../../ui/hand-over.ts";
import { loadMessages } from "../frame/files.ts";
import { usePage, useWords } from "../frame/page.tsx";
import { Button, FileButton } from "../widgets/controls.tsx";
import { isSame } from "./listing.ts";
import { addCorrections, correctionsIn } from "./stored.ts";

const MESSAGES_FILE = "morabaraba-messages.json";

function DownloadButton({ name, write }: { readonly name: string; write(): string }): JSX.Element {
  const words = useWords();
  const [saved, setSaved] = useState("");
  const save = (): void => {
    // A browser would add ".txt" to the name of a text file.
    download(name, new Blob([write()], { type: "application/octet-stream" }));
    setSaved(name);
  };
  return (
    <div class="action">
      <Button icon="download" look="primary" onClick={save}>
        {words.say("share.download")} {name}
      </Button>
      <span role="status">{saved === name ? words.say("teachers.downloaded", { name }) : null}</span>
    </div>
  );
}

/** The corrections as files: one for the project, and one for a site or another device. */
export function TakeCorrections({
  code,
  writePo,
}: {
  readonly code: string;
  writePo(): string;
}): JSX.Element {
  const { words, store, languages } = usePage();
  const open = async (file: File): Promise<string | null> => {
    const theirs = decode(CORRECTIONS_FORMAT, await file.text());
    if (theirs === "newer") return words.say("open.newer-version");
    if (theirs === "damaged") return words.say("list.unreadable", { name: file.name });
    const english = await loadMessages("en");
    const ours = correctionsIn(store).messages;
    const messages: Record<string, Catalogue> = {};
    const refused: string[] = [];
    let number = 0;
    for (const { code } of languages) {
      const unfit = correct(new Words(code, english), theirs).refused;
      const fitting = Object.entries(theirs.messages[code] ?? {}).filter(([key]) => !unfit.includes(key));
      refused.push(...unfit);
      number += fitting.filter(([key, text]) => !isSame(ours[code]?.[key] ?? text, text)).length;
      if (fitting.length > 0) messages[code] = Object.fromEntries(fitting);
    }
    addCorrections(store, { messages });
    const kept = number > 0 ? words.say("translate.kept", { number }) : "";
    return `${tellRefused(words, refused)} ${kept}`.trim() || null;
  };
  return (
    <div class="cards">
      <section class="card">
        <h3>{words.say("translate.send")}</h3>
        <p>{words.say("translate.send.help")}</p>
        <DownloadButton name={`${code}.po`} write={writePo} />
      </section>
      <section class="card">
        <h3>{words.say("teachers.frame")}</h3>
        <p>
          {words.say("translate.site.help")} <code>messages="{MESSAGES_FILE}"</code>
        </p>
        <DownloadButton name={MESSAGES_FILE} write={() => encode(CORRECTIONS_FORMAT, correctionsIn(store))} />
        <div class="action">
          <FileButton
            label={words.say("list.open")}
            accept=".json,application/json"
            mostMegabytes={MOST_MEGABYTES}
            onFile={open}
          />
        </div>
      </section>
    </div>
  );
}
