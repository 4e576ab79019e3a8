import type { Random } from "./random.ts";

const ODD_VALUES = [
  ...[null, true, false, 0, -1, 0.5, 2, 11, 2 ** 24, 2 ** 53, 1e308, [], {}, [[]], [null], { length: 1e9 }],
  ...["", " ", "|", "a1", "D2", "d2 d3", "d4", "z9", "a1-a4xg7", "\ud800", "x".repeat(2000), "__proto__"],
  ...["dark", "light", "human", "computer", "friend", "sesotho", "dark-resigned", "draw-agreed"],
];

/** Every object and array in some JSON data. */
function holders(data: unknown): Record<string, unknown>[] {
  if (typeof data !== "object" || data === null) return [];
  return [data as Record<string, unknown>, ...Object.values(data).flatMap(holders)];
}

function mutateData(text: string, random: Random): string {
  const data: unknown = JSON.parse(text);
  const holder = random.pick(holders(data));
  const key = random.pick([...Object.keys(holder), String(Object.keys(holder).length)]);
  const borrowed = random.pick(Object.values(random.pick(holders(data))));
  holder[key] = structuredClone(
    random.pick([undefined, borrowed, random.pick(ODD_VALUES), random.pick(ODD_VALUES)]),
  );
  return JSON.stringify(data);
}

function mutateText(text: string, random: Random): string {
  const at = random.below(text.length);
  const from = random.below(text.length);
  const piece = random.pick([
    "",
    text.slice(from, from + 1 + random.below(12)),
    String.fromCharCode(random.below(128)),
  ]);
  return text.slice(0, at) + piece + text.slice(at + random.pick([0, 1, 1, random.below(20), text.length]));
}

/** Spoils JSON text: in its values, in its characters, or both. */
export function mutate(text: string, random: Random): string {
  let spoilt = text;
  for (let count = random.below(3); count > 0; count--) spoilt = mutateData(spoilt, random);
  return spoilt === text || random.below(4) === 0 ? mutateText(spoilt, random) : spoilt;
}
