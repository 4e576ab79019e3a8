import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { loadMessages, loadSources } from "../frame/files.ts";
import { usePage, useWatched } from "../frame/page.tsx";
import { Button, Select, TextField } from "../widgets/controls.tsx";
import { Step } from "../widgets/layout.tsx";
import { Preview } from "../widgets/preview.tsx";
import { isChecked, listSentences, sceneFor } from "./listing.ts";
import { SentenceRow } from "./sentence-row.tsx";
import { type Sentence, sentencesOf } from "./sources.ts";
import { correctionsIn, keepCorrection } from "./stored.ts";
import { TakeCorrections } from "./take-corrections.tsx";
import { writePo } from "./write-po.ts";

const PAGE_LENGTH = 12;

interface Translation {
  readonly code: string;
  readonly head: string;
  readonly sentences: readonly Sentence[];
}

async function loadTranslation(code: string): Promise<Translation> {
  const [sources, english, own] = await Promise.all([loadSources(), loadMessages("en"), loadMessages(code)]);
  return {
    code,
    head: sources.languages[code]?.head ?? "",
    sentences: sentencesOf(sources, code, english, own),
  };
}

interface ListProps {
  readonly translation: Translation;
  readonly search: string;
  onFocus(key: string): void;
}

function SentenceList({ translation: { code, sentences }, search, onFocus }: ListProps): JSX.Element {
  const { words, store } = usePage();
  const corrections = correctionsIn(useWatched(store)).messages[code] ?? {};
  const [length, setLength] = useState(PAGE_LENGTH);
  // Sorted once for each search, so that a sentence stays put while it is corrected.
  const listed = useMemo(() => listSentences(sentences, corrections, search), []);
  const done = listed.filter((sentence) => isChecked(sentence, corrections)).length;
  return (
    <>
      <p role="status">{words.say("translate.count", { done, all: listed.length })}</p>
      <ul class="sentences">
        {listed.slice(0, length).map((sentence) => (
          <SentenceRow
            key={sentence.key}
            sentence={sentence}
            code={code}
            correction={corrections[sentence.key]}
            onCorrect={(message) => keepCorrection(store, code, sentence.key, message)}
            onFocus={() => onFocus(sentence.key)}
          />
        ))}
      </ul>
      {length < listed.length && (
        <Button onClick={() => setLength(length + PAGE_LENGTH)}>{words.say("games.more")}</Button>
      )}
    </>
  );
}

/** Where a speaker checks and corrects a language. */
export function TranslatePlace(): JSX.Element {
  const { words, languages, store } = usePage();
  const offered = languages.filter(({ code }) => code !== "en");
  const [code, setCode] = useState(words.code === "en" ? (offered[0]?.code ?? "") : words.code);
  const [search, setSearch] = useState("");
  const [focused, setFocused] = useState("");
  const [loaded, setLoaded] = useState<Translation | "failed" | null>(null);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let isWanted = true;
    setLoaded(null);
    void loadTranslation(code)
      .catch(() => "failed" as const)
      .then((result) => isWanted && setLoaded(result));
    return () => {
      isWanted = false;
    };
  }, [code, tries]);
  const translation = loaded === "failed" ? null : loaded;
  return (
    <>
      <Step kind="correct" title={words.say("translate.title")}>
        <p>{words.say("translate.help")}</p>
        <div class="pair">
          <Select
            label={words.say("translate.language")}
            value={code}
            entries={offered.map(({ code, name }) => ({ value: code, label: name }))}
            onChange={setCode}
          />
          <TextField label={words.say("games.search")} value={search} most={200} onChange={setSearch} />
        </div>
        {translation && (
          <SentenceList
            key={`${translation.code} ${search}`}
            translation={translation}
            search={search}
            onFocus={setFocused}
          />
        )}
        {loaded === "failed" && (
          <div class="offer">
            <p role="alert">{words.say("problem.loading")}</p>
            <Button onClick={() => setTries(tries + 1)}>{words.say("problem.retry")}</Button>
          </div>
        )}
      </Step>
      <Step kind="try" title={words.say("teachers.preview")}>
        <p>{words.say("translate.preview")}</p>
        <Preview attributes={{ lang: code, ...sceneFor(focused) }} />
      </Step>
      {translation && (
        <Step kind="take" title={words.say("teachers.take")}>
          <TakeCorrections
            code={translation.code}
            writePo={() =>
              writePo(
                translation.head,
                translation.sentences,
                correctionsIn(store).messages[translation.code] ?? {},
              )
            }
          />
        </Step>
      )}
    </>
  );
}
