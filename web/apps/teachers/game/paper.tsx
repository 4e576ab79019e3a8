import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Scene } from "../../../board/picture/scene.ts";
import { drawStill, PRINT_PALETTE } from "../../../board/picture/still.ts";
import { printClassroom } from "../../../content/activities/sheet.ts";
import type { Options } from "../../../content/options.ts";
import { ruleCards } from "../../../content/rule-cards.ts";
import { layoutOf } from "../../../core/layout.ts";
import { writeRules } from "../../../core/rules.ts";
import { nameOfRules } from "../../../game/narration/rules.ts";
import type { Words } from "../../../i18n/words.ts";
import { usePage } from "../frame/page.tsx";
import { Button } from "../widgets/controls.tsx";
import { Canvas, Step } from "../widgets/layout.tsx";
import { Sheet } from "../widgets/print.tsx";

// CSS pixels on paper.
const BOARD_SIZE = 720;
const DIAGRAM_SIZE = 166;

function Picture({ scene, size }: { readonly scene: Scene; readonly size: number }): JSX.Element {
  return <Canvas draw={(canvas) => drawStill(canvas, scene, size, PRINT_PALETTE)} deps={[scene]} />;
}

/** The teacher's words stand in until the pupils' have come, or if they cannot. */
function usePupilsWords(lang: string | null): Words {
  const { words, wordsFor } = usePage();
  const [loaded, setLoaded] = useState(words);
  useEffect(() => {
    let isWanted = true;
    void (lang ? wordsFor(lang) : Promise.resolve(words))
      .catch(() => words)
      .then((theirs) => isWanted && setLoaded(theirs));
    return () => {
      isWanted = false;
    };
  }, [lang]);
  return loaded;
}

/** Two sheets, the board and the rules, which are what this place prints. */
export function Paper({ options: { rules, heading, lang } }: { readonly options: Options }): JSX.Element {
  const { words } = usePage();
  const pupils = usePupilsWords(lang);
  const written = writeRules(rules);
  const board = useMemo(() => ({ layout: layoutOf(rules.board), cows: [] }), [written]);
  const cards = useMemo(() => ruleCards(pupils, rules), [pupils, written]);
  const head = {
    title: heading || pupils.say("game.name"),
    subtitle: pupils.say("rules.title", { name: nameOfRules(pupils, rules) }),
    lang: pupils.code,
  };
  return (
    <Step kind="paper" title={words.say("teachers.paper")}>
      <div class="offer">
        <p>{words.say("teachers.paper.help")}</p>
        <div class="actions">
          <Button look="primary" onClick={() => print()}>
            {words.say("class.print")}
          </Button>
          <Button onClick={() => printClassroom(pupils)}>{words.say("class.title")}</Button>
        </div>
      </div>
      {/* On screen these are thumbnails. The preview has the same rules to read. */}
      <div class="leaves" aria-hidden="true">
        <div class="leaf">
          <Sheet kind="board" {...head}>
            <Picture scene={board} size={BOARD_SIZE} />
            <p>{pupils.say("note.goal")}</p>
            {rules.oneShotPerCow && <p>{pupils.say("teachers.paper.spent")}</p>}
          </Sheet>
        </div>
        <div class="leaf">
          <Sheet kind="rules" {...head}>
            <div class="rule-cards">
              {cards.map(({ title, text, diagram }) => (
                <div>
                  {diagram && <Picture scene={diagram} size={DIAGRAM_SIZE} />}
                  <h4>{title}</h4>
                  <p>{text}</p>
                </div>
              ))}
            </div>
          </Sheet>
        </div>
      </div>
    </Step>
  );
}
