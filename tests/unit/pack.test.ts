import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { pack } from "../../scripts/build/pack.ts";
import { unpack, unpackText } from "../../web/platform/unpack.ts";

const noise = (length) => new Uint8Array(createHash("shake256", { outputLength: length }).digest());

test("packed bytes and text come back whole", () => {
  for (const length of [0, 1, 2, 3, 50_000]) expect(unpack(pack(noise(length)))).toEqual(noise(length));
  expect(unpackText(pack("Bontšha"))).toBe("Bontšha");
});

test("what is packed is safe inside a string in a script", () => {
  expect(pack(noise(50_000))).not.toMatch(/[^!-~]|["<\\]/);
});
