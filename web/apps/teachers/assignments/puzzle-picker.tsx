import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DEFAULT_PALETTE } from "../../../board/picture/palette.ts";
import { drawStill } from "../../../board/picture/still.ts";
import { MOST_PUZZLES } from "../../../classroom/tasks.ts";
import { GRADES, IDEAS, puzzlesOf } from "../../../content/puzzle-book.ts";
import { layoutOf } from "../../../core/layout.ts";
import { readPuzzle } from "../../../core/puzzles.ts";
import { standing } from "../../../core/rules.ts";
import type { RuleSet } from "../../../core/types.ts";
import { loadEngine } from "../frame/files.ts";
import { useWords } from "../frame/page.tsx";
import { Select } from "../widgets/controls.tsx";
import { Canvas } from "../widgets/layout.tsx";

const PIXELS = 150;

interface PickerProps {
  readonly set: RuleSet;
  readonly chosen: readonly string[];
  onChange(id: string, isChosen: boolean): void;
}

function drawPuzzle(canvas: HTMLCanvasElement, id: string): void {
  const game = readPuzzle(id)?.game;
  if (game)
    drawStill(
      canvas,
      { layout: layoutOf(game.rules.board), cows: standing(game).cows },
      PIXELS,
      DEFAULT_PALETTE,
    );
}

function Tiles({ set, chosen, onChange }: PickerProps): JSX.Element {
  const words = useWords();
  const [grade, setGrade] = useState("1");
  const [canDraw, setCanDraw] = useState(false);
  // Without the pictures, which need the engine, the puzzles can still be picked by their ideas.
  useEffect(
    () =>
      void loadEngine().then(
        () => setCanDraw(true),
        () => {},
      ),
    [],
  );
  const grades = GRADES.map((one) => ({ value: String(one), label: words.say(`grade.${one}`) }));
  const puzzles = puzzlesOf(set).filter((puzzle) => String(puzzle.grade) === grade);
  const isFull = chosen.length >= MOST_PUZZLES;
  return (
    <>
      <Select label={words.say("puzzle.by-grade")} value={grade} entries={grades} onChange={setGrade} />
      <p role="status">{isFull ? words.say("set.pick.most", { most: MOST_PUZZLES }) : null}</p>
      <div class="puzzle-tiles">
        {puzzles.map(({ id, ideas }, at) => (
          <label key={id} class="choice">
            {canDraw && <Canvas draw={(canvas) => drawPuzzle(canvas, id)} deps={[id]} />}
            <input
              type="checkbox"
              checked={chosen.includes(id)}
              disabled={isFull && !chosen.includes(id)}
              onChange={({ currentTarget }) => onChange(id, currentTarget.checked)}
            />
            <small>{`${at + 1}. ${ideas.map((idea) => words.say(IDEAS[idea])).join(", ")}`}</small>
          </label>
        ))}
      </div>
    </>
  );
}

/** The puzzles of the book as pictures to tick, one grade at a time. They are drawn when the list is opened. */
export function PuzzlePicker(props: PickerProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{useWords().say("set.pick", { number: props.chosen.length })}</summary>
      {isOpen && <Tiles {...props} />}
    </details>
  );
}
