import { around, fill, oval, type Pen, stroke } from "../../../board/picture/pen.ts";
import { CREAM, cow, grass, head, INK, land, OCHRE, SKIN, sky, TEAL, thornTree } from "./landscape.ts";

const BLANKET = "M-13-112Q0-118 13-112C27-100 30-62 34-36Q0-26-34-36C-30-62-27-100-13-112Z";

/** In a Basotho blanket and a conical hat, with his staff. His feet are at the origin. */
function herder(pen: Pen): void {
  fill(pen, oval(2, 1, 38, 5), "#24130b38");
  stroke(pen, "M-9-36L-10-4H-3M9-36L11-4H19", INK, 9);
  stroke(pen, "M44 0L38-142", "#4a2812", 4);
  head(pen, 0, -130);
  fill(pen, BLANKET, TEAL);
  pen.save();
  pen.clip(new Path2D(BLANKET));
  stroke(pen, "M-40-50Q0-40 40-50M-40-88Q0-78 40-88", OCHRE, 3);
  stroke(pen, "M-36-62l9-12l9 15l9-14l9 15l9-15l9 14l9-15l9 12", CREAM, 3);
  stroke(pen, "M12-114Q4-80 12-30", "#123f42", 2);
  pen.restore();
  fill(pen, oval(38, -92, 6), SKIN);
  fill(pen, "M-27-134Q-8-148-2-168H2Q8-148 27-136Q0-142-27-134Z", "#f0cf8a");
  stroke(pen, `${oval(0, -172, 4, 5)}M-12-146Q0-150 12-147`, "#8a5a26", 2);
}

/** A herd at sunset. */
export function drawCattle(pen: Pen): void {
  sky(pen, 300, "#7c3140", "#dc6a34", "#f9cd6e");
  fill(pen, oval(430, 215, 128), "#ffe9a833");
  fill(pen, oval(430, 215, 92), "#ffefc0");
  stroke(
    pen,
    "M196 96q10-9 18 2q8-11 18-4M250 126q7-7 13 1q6-8 13-3M160 136q6-6 11 1q5-7 11-3",
    "#4a1d22",
    2.5,
  );
  land(
    pen,
    "M0 232L60 214L92 186H196L226 224L330 268L470 276L560 246L590 208H668L700 232L800 252",
    "#a04a3c",
  );
  land(pen, "M0 282Q150 252 330 290T800 274", "#7d3a2c");
  thornTree(pen, 668, 322, 215, "#38201a", "#38201a");
  land(pen, "M0 322Q220 292 470 318T800 312", "#c98238");
  land(pen, "M0 402Q300 352 800 412", "#dc9c4a");
  grass(pen, 335, "#9a5a24");
  cow(pen, "dark", 276, 334, 62);
  cow(pen, "light", 372, 338, 68);
  cow(pen, "dark", 700, 372, 96, true);
  cow(pen, "dark", 318, 442, 176);
  cow(pen, "light", 548, 452, 196);
  around(pen, { x: 122, y: 446 }, 138, () => herder(pen));
}
