// A classic script. Modules fail on a host that gives scripts the wrong MIME type, and then one script holds all.

declare const BUILT: { readonly module: string; readonly whole: string };

const add = (properties: Partial<HTMLScriptElement>): void =>
  document.head.append(Object.assign(document.createElement("script"), properties));

add({ type: "module", src: BUILT.module, onerror: () => add({ src: BUILT.whole }) });

export {};
