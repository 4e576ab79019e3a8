export type Attributes = Readonly<Record<string, string>>;

const ENTITIES: Attributes = { "&": "amp", "<": "lt", ">": "gt", '"': "quot" };

/** For HTML and XML alike. */
function escapeMarkup(text: string): string {
  return text.replace(/\p{Cc}/gu, " ").replace(/[&<>"]/g, (sign) => `&${ENTITIES[sign]};`);
}

export function unescapeMarkup(text: string): string {
  const signOf = (entity: string, name: string) =>
    Object.keys(ENTITIES).find((sign) => ENTITIES[sign] === name) ?? entity;
  return text.replace(/&(\w+);/g, signOf);
}

export function writeAttributes(attributes: Attributes): string {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escapeMarkup(value)}"`)
    .join("");
}

export function gameLink(attributes: Attributes): string {
  const url = new URL("index.html", location.href);
  url.search = String(new URLSearchParams(attributes));
  return url.href;
}

export function frameSnippet(attributes: Attributes): string {
  const frame = {
    src: gameLink(attributes),
    title: attributes.heading ?? "Morabaraba",
    width: "100%",
    height: "700",
    style: "border: 0; max-height: 100vh",
    allow: "clipboard-write; web-share",
  };
  return `<iframe${writeAttributes(frame)}></iframe>`;
}

export function scriptSnippet(attributes: Attributes): string {
  const src = new URL("morabaraba.js", location.href).href;
  return `<script${writeAttributes({ src })} defer></script>\n<morabaraba-game${writeAttributes(attributes)}></morabaraba-game>`;
}
