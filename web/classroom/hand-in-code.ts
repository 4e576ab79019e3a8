// What a pupil hands in: "Thabo Dlamini: 1FD-MG0-P39". In Crockford's base 32 the code holds a version, two
// characters of the assignment's fingerprint, the steps done, and four of a checksum that covers the name too.

import { LONGEST_NAME, nameKey, tidyName } from "../platform/names.ts";
import { stepsIn, type Task } from "./tasks.ts";

const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const VERSION = "1";
const FINGERPRINT_DIGITS = 2;
const CHECK_DIGITS = 4;
/** The largest prime that fits, so that any one wrong character, or any two swapped, changes the checksum. */
const MODULUS = 1_048_573;
const CODE_LENGTH = { least: 8, most: 21 };
/** A message's time and sender may stand before a name, and a code may be typed in pieces. */
const MOST_WORDS = 8;

export interface Assignment {
  readonly tasks: readonly Task[];
  readonly fingerprint: number;
}

export interface HandIn {
  readonly name: string;
  /** The steps done of each task. */
  readonly done: readonly number[];
}

/** A name with a code whose checksum is right. */
export interface Slip {
  readonly name: string;
  readonly body: string;
}

function inDigits(value: number, length: number): string {
  return Array.from({ length }, (_, at) => DIGITS[(value >>> (5 * (length - 1 - at))) & 31]).join("");
}

function checksum(name: string, body: string): string {
  let total = 1;
  for (const sign of `${nameKey(name)} ${body}`)
    total = (total * 65_599 + (sign.codePointAt(0) ?? 0)) % MODULUS;
  return inDigits(total, CHECK_DIGITS);
}

const headOf = ({ fingerprint }: Assignment): string =>
  VERSION + inDigits(fingerprint >>> 22, FINGERPRINT_DIGITS);
const bitsFor = (task: Task): number => stepsIn(task).toString(2).length;

function bodyOf(assignment: Assignment, done: readonly number[]): string {
  const bits = assignment.tasks
    .map((task, at) => (done[at] ?? 0).toString(2).padStart(bitsFor(task), "0"))
    .join("");
  const digits = (bits.match(/.{1,5}/g) ?? []).map((five) => DIGITS[Number.parseInt(five.padEnd(5, "0"), 2)]);
  return headOf(assignment) + digits.join("");
}

export function writeCode(assignment: Assignment, { name, done }: HandIn): string {
  const body = bodyOf(assignment, done);
  return (body + checksum(name, body)).replace(/.{3}(?=..)/g, "$&-");
}

export function writeSlip(assignment: Assignment, handIn: HandIn): string {
  return `${handIn.name}: ${writeCode(assignment, handIn)}`;
}

/** As people mistype them: any case, O for 0, I or L for 1, and any dashes. */
const digitsOf = (text: string): string =>
  text
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");

function verified(nameWords: readonly string[], code: string): Slip | null {
  const name = nameWords.join(" ").replace(/^["'“]+|["”:,;=\s–—-]+$/g, "");
  const body = code.slice(0, -CHECK_DIGITS);
  const fits = nameKey(name) !== "" && name.length <= LONGEST_NAME;
  return fits && checksum(name, body) === code.slice(-CHECK_DIGITS) ? { name, body } : null;
}

/** Finds a name and the code after it, among whatever else a line holds. The checksum shows where each begins. */
export function findSlip(line: string): Slip | null {
  const words = tidyName(line.replace(/[:,;]/g, "$& ")).split(" ");
  for (let start = 1; start < words.length; start++) {
    for (let end = start + 1; end <= Math.min(words.length, start + MOST_WORDS); end++) {
      const code = digitsOf(words.slice(start, end).join(""));
      if (code.length < CODE_LENGTH.least || code.length > CODE_LENGTH.most || !/^[1-9]/.test(code)) continue;
      for (let first = start - 1; first >= Math.max(0, start - MOST_WORDS); first--) {
        const slip = verified(words.slice(first, start), code);
        if (slip) return slip;
      }
    }
  }
  return null;
}

export const isFromNewerVersion = ({ body }: Slip): boolean => !body.startsWith(VERSION);

/** Null if the slip is for another assignment. */
export function readSlip(assignment: Assignment, { name, body }: Slip): HandIn | null {
  const digits = [...body.slice(headOf(assignment).length)];
  let bits = digits.map((digit) => DIGITS.indexOf(digit).toString(2).padStart(5, "0")).join("");
  const done = assignment.tasks.map((task) => {
    const own = bits.slice(0, bitsFor(task));
    bits = bits.slice(own.length);
    return Math.min(Number.parseInt(own, 2) || 0, stepsIn(task));
  });
  return bodyOf(assignment, done) === body ? { name, done } : null;
}
