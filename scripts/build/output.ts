import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";

export type Content = string | Uint8Array;

export const fingerprint = (content: Content) =>
  createHash("sha256").update(content).digest("hex").slice(0, 8);

export const integrityOf = (content: Content) =>
  `sha256-${createHash("sha256").update(content).digest("base64")}`;

export function emit(path: string, content: Content): string {
  const target = join("dist", path);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, content);
  return path;
}

/** Writes a file whose name changes with its content, so that two versions of the site never mix. */
export function emitAsset(file: string, content: Content): string {
  const { name, ext } = parse(file);
  return emit(`assets/${name}-${fingerprint(content)}${ext}`, content);
}

/** Replaces each `%name%` in a page. */
export function fill(template: string, values: Record<string, string>): string {
  const unused = Object.keys(values).find((name) => !template.includes(`%${name}%`));
  if (unused) throw new Error(`The page has no place for %${unused}%`);
  return template.replace(/%(\w+)%/g, (marker, name: string) => {
    const value = values[name];
    if (value === undefined) throw new Error(`No value for ${marker}`);
    return value;
  });
}
