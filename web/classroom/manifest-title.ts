/** What XML allows nowhere, even escaped: control characters, half of a surrogate pair and two non-characters. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\ufffe\uffff]+/gu;

/** A SCORM manifest, under the teacher's title. */
export function withTitle(manifest: string, title: string): string {
  const text = title
    .replace(FORBIDDEN, " ")
    .trim()
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return text ? manifest.replace(/<title>[^<]*/g, () => `<title>${text}`) : manifest;
}
