/**
 * The right half of a face in a box from -50 to 50, which is mirrored to make the whole.
 * A layer is a path, its fill (none for a line), and whether it has an edge of ink.
 */
type Layer = readonly [path: string, fill?: string, edged?: boolean];

interface Animal {
  readonly sky: string;
  readonly layers: readonly Layer[];
}

const INK = "#1a0e09";
const CREAM = "#fcf1dc";
const PINK = "#d9a083";

const dot = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;

const eye = (x: number, y: number, radius: number): Layer[] => [
  [dot(x, y, radius), INK],
  [dot(x - radius / 4, y - radius / 3, radius / 3), CREAM],
];

const amberEye = (x: number, y: number): Layer[] => [
  [`M${x - 6} ${y + 2}q2-7 12-5q-1 9-12 5Z`, "#f9c840", true],
  ...eye(x, y - 0.3, 2.3),
];

const shoulders = (neck: number, width: number, fill: string): Layer => [
  `M0 10H${neck}C${neck} 28 ${width} 32 ${width} 52H0`,
  fill,
  true,
];

/** From the first level to the perfect opponent. */
const ANIMALS: readonly Animal[] = [
  // Dassie
  {
    sky: "#bfd3a0",
    layers: [
      shoulders(26, 38, "#8d6c4b"),
      [dot(0, 48, 18, 20), "#cdb08a"],
      [dot(24, -19, 8, 9), "#8d6c4b", true],
      [dot(24, -18, 4, 5), "#4f3826"],
      ["M0-26C16-26 28-17 32 0C36 18 20 31 0 31", "#a5825b", true],
      ["M0 1C9 2 18 11 18 19C17 27 8 29 0 29", "#e6d0ab"],
      [dot(15, -12, 6, 3), "#e6d0ab"],
      ...eye(15, -4, 4.2),
      ["M0 6C9 5 8 12 0 15", INK],
      ["M1.5 20L4 27L6.5 21", CREAM, true],
      ["M0 14V18Q6 24 13 17M20 12L37 8M21 16L38 18"],
    ],
  },
  // Hare
  {
    sky: "#f3d58c",
    layers: [
      shoulders(13, 25, "#b38b5d"),
      [dot(0, 50, 11, 16), CREAM],
      ["M4-8C0-26 6-44 18-46C27-36 24-18 15-4", "#b38b5d", true],
      ["M9-11C7-24 11-35 17-39C21-30 19-20 13-9", "#e3a58f"],
      ["M0-14C14-14 19-4 20 7C30 20 16 35 0 35", "#c9a274", true],
      ["M0 14C8 12 17 20 14 28C10 33 4 34 0 34", CREAM],
      [dot(11.5, 5, 6, 7), CREAM],
      ...eye(11.5, 5, 4),
      ["M0 16C7 15 5 20 0 22", "#96502a"],
      ["M0 26H3.4V32H0", "#fff", true],
      ["M0 22V25Q5 29 10 24M17 20L33 16M17 24L32 26"],
    ],
  },
  // Meerkat
  {
    sky: "#a9d0d6",
    layers: [
      shoulders(12, 21, "#c9a06a"),
      [dot(0, 46, 10, 22), "#ecd5a4"],
      [dot(26, -10, 6, 8), "#3b271a", true],
      ["M0-33C16-33 26-24 26-9C26 3 15 10 10 17Q6 23 0 23", "#dfc08e", true],
      ["M0-32C5-32 8-31 10-30C5-22 4-10 3 4H0", "#c9a06a"],
      ["M0 1C8 0 16 1 20 1C14 10 9 21 0 21", CREAM],
      ["M5-8C5-19 20-21 21-8C22 1 8 0 5-8Z", "#5b3a24"],
      ...eye(12.5, -10, 4.2),
      ["M0 4C8 3 7 9 0 12", INK],
      ["M0 11V14Q4 18 9 12"],
      ["M17 34C12 34 4 40 4 47C10 49 15 44 19 42", "#8d6c4b", true],
    ],
  },
  // Warthog
  {
    sky: "#e9b98a",
    layers: [
      shoulders(22, 36, "#6f5d51"),
      ["M14-22C20-34 31-37 39-35C39-24 33-14 23-12", "#85715f", true],
      ["M22-20C25-27 30-30 35-31C34-25 31-20 25-17", PINK],
      [dot(25, 1, 6, 4.5), "#85715f", true],
      ["M0-29C14-29 24-22 24-9C24 3 17 10 19 24C19 35 9 39 0 39", "#9a8572", true],
      ["M0-44L4-35L10-41L10-31L16-33C13-23 6-19 0-13", "#4a2a17", true],
      ["M15 29C33 32 42 18 35 1C33 14 28 20 16 19Z", CREAM, true],
      ["M0 13C10 13 17 19 16 26C15 33 6 33 0 33", PINK, true],
      [dot(6.5, 24, 2.8, 4), INK],
      ...eye(14, -9, 3.4),
      ["M0 2Q5 2 8 4M0 7Q6 7 10 9M9-15L19-16"],
    ],
  },
  // Zebra
  {
    sky: "#c9cf7e",
    layers: [
      shoulders(17, 27, CREAM),
      ["M14 22L19 22L22 30L12 36ZM10 42L25 36L27 43L6 50Z", INK],
      ["M10-25C10-36 17-44 24-44C29-36 26-25 19-19", CREAM, true],
      ["M15-26C15-32 19-37 22-38C24-33 22-27 18-23", INK],
      ["M0-30C14-30 22-22 22-8C22 4 15 12 14 24C17 36 9 41 0 41", CREAM, true],
      ["M0-46L7-43L6-29L0-22", INK],
      [
        "M0-17L11-28L15-26L0-10ZM0-4L17-22L20-18L3-1L2 18H0ZM6 18C5 8 8 3 12 1L9 18ZM21 0L12 6L19 6ZM17 10L11 13L15 16Z",
        INK,
      ],
      ["M0 19C8 18 14 20 15 27C16 37 8 41 0 41", "#3b2c26"],
      [dot(7, 28, 2.4, 3.4), INK],
      ...eye(15.5, -7, 3.6),
    ],
  },
  // Baboon
  {
    sky: "#e6a98c",
    layers: [
      shoulders(28, 42, "#6b6148"),
      [dot(31, -13, 6, 8), "#5a4540", true],
      ["M0-38L7-40L11-35C23-33 29-24 30-12L38-2L33 1L39 12L32 13L34 24L25 23L22 33L0 36", "#8c8160", true],
      ["M0-17C8-25 21-22 20-10C19-2 13 0 13 8C13 16 17 22 16 29C15 38 6 40 0 40", "#5f4c47", true],
      ["M0-8H3C5 4 8 12 9 21H0", "#7d6660"],
      [dot(9.5, -10, 4.2, 3.4), "#f9c840", true],
      ...eye(9.3, -10, 2.2),
      ["M0 18C11 16 12 26 0 28", "#2e211e"],
      ["M0-13Q9-19 18-14M0 33Q8 34 12 30M10 4L12 15"],
    ],
  },
  // Jackal
  {
    sky: "#9fbfd0",
    layers: [
      shoulders(17, 33, "#34302e"),
      ["M0 16H16C18 32 10 44 0 52", "#e9c08a"],
      ["M7-17C11-31 20-41 29-44C34-32 32-18 25-6", "#c0712f", true],
      ["M14-17C17-27 22-33 27-36C29-28 28-20 24-12", CREAM],
      ["M0-21C14-21 24-15 26-4L35 8C26 14 16 17 11 25Q7 33 0 33", "#d58a41", true],
      ["M7 12C14 5 23 6 32 8C24 13 15 16 10 25Q6 32 0 32V22", CREAM],
      ["M0-20H9C5-12 4 0 4 18H0", "#9a6a42"],
      ...amberEye(13, -3),
      ["M0 18C9 16 8 23 0 26", INK],
      ["M0 25V27Q7 29 13 18"],
    ],
  },
  // Elephant
  {
    sky: "#f0c56a",
    layers: [
      shoulders(24, 34, "#77706c"),
      ["M14-22C26-38 46-31 47-12C48 4 38 12 34 25C26 26 19 16 16 6", "#8d8681", true],
      ["M22-17C30-27 41-23 41-11C41-1 35 5 32 15C27 13 23 4 22-2", "#b2978e"],
      ["M0-31C14-33 23-23 23-9C23 2 20 10 15 18H0", "#a39c96", true],
      ["M10 15C10 28 15 37 25 39C20 32 18 24 18 12Z", CREAM, true],
      ["M0-2H12C12 14 7 26 7 38C9 47 4 48 0 48", "#a39c96"],
      [
        "M12 5C11 16 7 26 7 38C9 47 4 48 0 48M0 6Q4 6 7 4M0 14Q4 14 6 12M0 22Q3 22 5 21M0 30H3M9-15Q14-18 19-14",
      ],
      ...eye(14, -8, 3.1),
    ],
  },
  // Leopard
  {
    sky: "#7fa383",
    layers: [
      shoulders(22, 36, "#d69a43"),
      [dot(0, 48, 13, 20), CREAM],
      [dot(24, -24, 9, 10), "#3b271a", true],
      [dot(23, -22, 5, 6), "#ecd5a4"],
      ["M0-29C17-29 29-20 31-3C33 14 20 24 12 29Q6 35 0 35", "#e8b258", true],
      ["M0 9C8 7 17 13 16 21C14 28 8 34 0 34", CREAM],
      [
        [
          [4, -22],
          [12, -22],
          [7, -15],
          [19, -17],
          [25, -9],
          [26, 1],
          [20, 6],
          [25, 11],
          [20, 17],
          [0, -10],
          [21, 33],
          [28, 41],
          [19, 44],
        ]
          .map(([x = 0, y = 0]) => dot(x, y, 2.1, 1.8))
          .join(""),
        "#3b271a",
      ],
      ...amberEye(14, -5),
      ["M0 9H7Q6 14 0 17", "#96502a", true],
      ["M8-3L6 7M0 17V21Q7 27 13 21M17 22L36 24"],
    ],
  },
  // Lion
  {
    sky: "#c8512f",
    layers: [
      [
        "M0-47L9-41L18-44L23-36L33-35L34-26L43-21L40-12L47-4L42 4L46 14L38 19L38 30L29 31L25 41L16 40L9 48L0 51",
        "#5c2e14",
        true,
      ],
      ["M0-38L8-33L16-35L22-26L32-17L32-8L38 0L33 8L34 18L25 24L21 33L11 35L0 44", "#96502a"],
      [dot(22, -22, 7), "#dfa552", true],
      [dot(22, -21, 3.4), "#5c2e14"],
      ["M0-21C5-28 22-24 25-7C27 8 19 18 14 24C12 33 6 35 0 35", "#e8b662", true],
      ["M0 10C8 7 17 13 15 21C12 26 10 34 0 34", CREAM],
      ["M0-12H4L8 8H0", "#d69a43"],
      ...amberEye(13, -5),
      ["M0 8H8Q7 14 0 17", "#3b271a", true],
      ["M5-10L19-13M7-3L8 5M0 17V21Q7 27 14 21"],
    ],
  },
  // Tortoise
  {
    sky: "#f3d58c",
    layers: [
      ["M0-36C26-36 45-14 46 22L40 30H0", "#6b4a26", true],
      ["M0-31H10L15-20L8-12H0M17-29Q28-23 33-12L24-7L19-17M35-7Q40 4 41 17L29 15L26-2", "#d69a43", true],
      ["M22 24C32 20 40 28 38 44Q30 49 21 44", "#9aa060", true],
      ["M26 41V46M32 41V46"],
      ["M0 16H12L15 52H0", "#9aa060", true],
      ["M0-12C13-12 21-3 21 9C21 23 10 31 0 31", "#b8bd7c", true],
      ...eye(11, 4, 3.8),
      ["M6-2Q12-4 17 1M2.5 13V14.5M0 23Q8 23 14 17M0 38Q7 38 13 35M0 44Q7 44 14 41"],
    ],
  },
];

function svg(name: string, attributes: Record<string, string>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

/** The portrait of a level's animal. It is decoration: the caller names the animal in words. */
export function portrait(level: number): SVGElement {
  const picture = svg("svg", {
    class: "portrait",
    viewBox: "-50 -50 100 100",
    "aria-hidden": "true",
    "stroke-width": "1.7",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
  const animal = ANIMALS[level - 1];
  if (!animal) return picture;
  picture.append(svg("path", { d: "M-50-50H50V50H-50", fill: animal.sky }));
  for (const [d, fill = "none", edged = fill === "none"] of animal.layers) {
    // The halves overlap by a hair, so that no seam shows.
    for (const transform of ["translate(-.3)", "matrix(-1 0 0 1 .3 0)"]) {
      picture.append(svg("path", { d, fill, transform, stroke: edged ? INK : "none" }));
    }
  }
  return picture;
}
