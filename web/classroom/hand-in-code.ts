// What a pupil hands in: "Thabo Dlamini: 22Z-MG9-6JH". The code is in Crockford's base 32, and its characters are:
//
//   1          the version
//   2          ten bits of the assignment's fingerprint
//   1 or more  the steps done of each task, in as few bits as the task needs
//   4          a checksum of those and of the name, without its case, accents, spaces and punctuation
//
// The two versions differ only in the fingerprint. The checksum is no signature: a programmer could forge a code.

import { nameKey } from "../platform/names.ts";
import { type Assignment, stepsIn, type Task } from "./tasks.ts";

const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const VERSION = 2;
const FINGERPRINT_DIGITS = 2;
const CHECK_DIGITS = 4;
/** The largest prime that fits, so that any one wrong character, or any two swapped, changes the checksum. */
const MODULUS = 1_048_573;
const FACTOR = 65_599;
export const CODE_LENGTH = { least: 8, most: 21 };

export interface HandIn {
  readonly name: string;
  /** The steps done of each task. */
  readonly done: readonly number[];
}

function inDigits(value: number, length: number): string {
  return Array.from({ length }, (_, at) => DIGITS[(value >>> (5 * (length - 1 - at))) & 31]).join("");
}

function stirred(start: number, text: string): number {
  let total = start;
  for (const sign of text) total = (total * FACTOR + (sign.codePointAt(0) ?? 0)) % MODULUS;
  return total;
}

/** A name's part in a checksum. */
export const sumOfName = (name: string): number => stirred(1, `${nameKey(name)} `);

const checksum = (name: string, body: string): string =>
  inDigits(stirred(sumOfName(name), body), CHECK_DIGITS);

/** How an assignment's codes begin: today's, and those of version 1. */
export function headsOf({ fingerprint, firstFingerprint }: Assignment): [string, string] {
  const head = (version: number, hash: number): string => version + inDigits(hash >>> 22, FINGERPRINT_DIGITS);
  return [head(VERSION, fingerprint), head(1, firstFingerprint)];
}

const bitsFor = (task: Task): number => stepsIn(task).toString(2).length;

function writeSteps(tasks: readonly Task[], done: readonly number[]): string {
  const bits = tasks.map((task, at) => (done[at] ?? 0).toString(2).padStart(bitsFor(task), "0")).join("");
  return (bits.match(/.{1,5}/g) ?? [])
    .map((five) => DIGITS[Number.parseInt(five.padEnd(5, "0"), 2)])
    .join("");
}

export function writeCode(assignment: Assignment, { name, done }: HandIn): string {
  const body = headsOf(assignment)[0] + writeSteps(assignment.tasks, done);
  return (body + checksum(name, body)).replace(/.{3}(?=..)/g, "$&-");
}

/** The line that a pupil sends. */
export function writeSubmission(assignment: Assignment, handIn: HandIn): string {
  return `${handIn.name}: ${writeCode(assignment, handIn)}`;
}

/** A code as the functions below take it, from how people type it: any case, O for 0, I or L for 1, any dashes. */
export const digitsOf = (text: string): string =>
  text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");

/** Tells of a `sumOfName` whether the code was made under that name, in one step: hundreds are tried for each code. */
export function signatureTest(code: string): (nameSum: number) => boolean {
  const [body, check] = [code.slice(0, -CHECK_DIGITS), code.slice(-CHECK_DIGITS)];
  const [weight, rest] = [stirred(1, "\0".repeat(body.length)), stirred(0, body)];
  const wanted = [...check].reduce((total, digit) => total * 32 + DIGITS.indexOf(digit), 0);
  const isSpelt = inDigits(wanted, CHECK_DIGITS) === check;
  return (nameSum) => isSpelt && (nameSum * weight + rest) % MODULUS === wanted;
}

export const isFromNewerVersion = (code: string): boolean => Number(code[0]) > VERSION;

/** The steps done, or null if the code is not for this assignment. */
export function readCode(assignment: Assignment, code: string): number[] | null {
  const head = headsOf(assignment).find((one) => code.startsWith(one));
  if (!head) return null;
  const steps = code.slice(head.length, -CHECK_DIGITS);
  let bits = [...steps].map((digit) => DIGITS.indexOf(digit).toString(2).padStart(5, "0")).join("");
  const done = assignment.tasks.map((task) => {
    const own = bits.slice(0, bitsFor(task));
    bits = bits.slice(own.length);
    return Math.min(Number.parseInt(own, 2) || 0, stepsIn(task));
  });
  return writeSteps(assignment.tasks, done) === steps ? done : null;
}
