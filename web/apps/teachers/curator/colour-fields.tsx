import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { COLOUR_NAMES } from "../../../content/options.ts";
import { useWords } from "../frame/page.tsx";
import { Button, Fieldset } from "../widgets/controls.tsx";
import { checkColours, mendColours, SCHEMES } from "./colours.ts";
import type { DraftProps } from "./draft.ts";

export function ColourFields({ draft: { colours }, onChange }: DraftProps): JSX.Element {
  const words = useWords();
  const pickers = useRef<HTMLDivElement>(null);
  const checks = checkColours(colours);
  const allPass = checks.every(({ passes }) => passes);
  const mend = (): void => {
    onChange({ colours: mendColours(colours) });
    pickers.current?.querySelector("input")?.focus();
  };
  const schemeButton = (name: keyof typeof SCHEMES): JSX.Element => {
    const { background, text, board } = SCHEMES[name];
    return (
      <button
        type="button"
        class="plain"
        style={{ background, color: text, borderBottom: `0.4rem solid ${board}` }}
        onClick={() => onChange({ colours: SCHEMES[name] })}
      >
        {words.say(`curator.scheme.${name}`)}
      </button>
    );
  };
  return (
    <Fieldset legend={words.say("settings.theme")}>
      <div class="schemes">{(Object.keys(SCHEMES) as (keyof typeof SCHEMES)[]).map(schemeButton)}</div>
      <div class="pickers" ref={pickers}>
        {COLOUR_NAMES.map((name) => (
          <label>
            <input
              type="color"
              value={colours[name]}
              onInput={({ currentTarget: { value } }) =>
                onChange((stored) => ({ colours: { ...stored.colours, [name]: value } }))
              }
            />
            {words.say(`curator.colour.${name}`)}
          </label>
        ))}
      </div>
      <ul class="checks">
        {checks.map(({ name, ratio, least, passes }) => (
          <li class={passes ? undefined : "fails"}>
            {`${passes ? "✓" : "✗"} ${words.say(`curator.check.${name}`)}`}
            <span>
              {words.say("curator.ratio", { ratio: (Math.floor(ratio * 10) / 10).toFixed(1), least })}
            </span>
          </li>
        ))}
      </ul>
      <div class="action">
        <p role="status">{words.say(allPass ? "curator.contrast.good" : "curator.contrast.poor")}</p>
        {!allPass && <Button onClick={mend}>{words.say("curator.mend")}</Button>}
      </div>
    </Fieldset>
  );
}
