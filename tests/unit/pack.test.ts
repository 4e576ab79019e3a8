import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { pack } from "../../scripts/build/pack.ts";
import { unpack } from "../../web/apps/embed/unpack.ts";

const noise = (length) => new Uint8Array(createHash("shake256", { outputLength: length }).digest());

test("packed bytes come back whole, wherever they end in a pair of digits", () => {
  for (let length = 0; length < 40; length++) expect(unpack(pack(noise(length)))).toEqual(noise(length));
});

test("packed text is shorter than base64, and safe inside a string in a script", () => {
  const packed = pack(noise(50_000));
  expect(packed.length).toBeLessThan(50_000 * 1.24);
  expect(packed).not.toMatch(/[^!-~]|["<\\]/);
});
