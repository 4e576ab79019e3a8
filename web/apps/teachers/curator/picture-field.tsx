import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { pictureOf } from "../../../content/story/cards.ts";
import { useWords } from "../frame/page.tsx";
import { Button, FileButton } from "../widgets/controls.tsx";
import { Dom } from "../widgets/layout.tsx";
import { type PictureKind, shrink } from "./pictures.ts";

export const MOST_MEGABYTES = 20;
const SHOWN_WIDTH = 400;

interface PictureProps {
  readonly kind: PictureKind;
  /** A data URL, or empty. */
  readonly value: string;
  onChange(url: string): void;
}

export function PictureField({ kind, value, onChange }: PictureProps): JSX.Element {
  const words = useWords();
  const root = useRef<HTMLDivElement>(null);
  const take = async (file: File): Promise<string | null> => {
    const url = await shrink(file, kind).catch(() => null);
    if (url) onChange(url);
    return url ? null : words.say("curator.not-a-picture", { name: file.name });
  };
  const remove = (): void => {
    onChange("");
    root.current?.querySelector("button")?.focus();
  };
  return (
    <div class="action" ref={root}>
      {value && (
        <div class={`picture ${kind}-picture`}>
          <Dom make={() => pictureOf(value, SHOWN_WIDTH)} deps={[value]} />
        </div>
      )}
      <FileButton
        label={words.say(`curator.choose.${kind}`)}
        accept="image/*"
        mostMegabytes={MOST_MEGABYTES}
        onFile={take}
      />
      {value && <Button onClick={remove}>{words.say("curator.no-picture")}</Button>}
    </div>
  );
}
