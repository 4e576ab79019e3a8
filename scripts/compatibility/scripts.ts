import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { type Node, SyntaxKind } from "typescript/ast";
import * as is from "typescript/ast/is";
import { API, type Symbol as TypeSymbol } from "typescript/sync";
import { MDN, tooNew, type Use } from "./browsers.ts";

const isLibrary = (path: string) => /\/lib\.[\w.]+\.d\.ts$/.test(path);

/** TypeScript declares shared members on mixins, which MDN lists under each interface that has them. */
function heirsIn(libraries: string): Map<string, string[]> {
  const heirs = new Map<string, string[]>();
  for (const [, heir = "", bases = ""] of libraries.matchAll(
    /^interface (\w+)(?:<.*?>)? extends (.*) \{/gm,
  )) {
    for (const base of bases.split(", ")) heirs.set(base, [...(heirs.get(base) ?? []), heir]);
  }
  return heirs;
}

function namesOf(symbol: TypeSymbol, heirs: Map<string, string[]>): string[] {
  const { name } = symbol;
  const owner = symbol
    .getParent()
    ?.name.replace(/^Readonly(?=Array|Map|Set)|Constructor$/, "")
    .replace("IteratorObject", "Iterator");
  if (owner === "CSSStyleProperties")
    return [`css.properties.${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`];
  if (!owner || owner === "Intl") {
    const global = [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
    return owner ? [`javascript.builtins.Intl.${name}`] : global;
  }
  // The static members of a web interface are declared on a type that has no name.
  const owners = owner === "__type" ? Object.keys(MDN.api) : [owner, ...(heirs.get(owner) ?? [])];
  const member = owner === "__type" ? `${name}_static` : name.replace(/^on([a-z]+)$/, "$1_event");
  const builtIn = [owner.replace(/^\w+\dArray$/, "TypedArray"), `Intl.${owner}`];
  return [
    ...owners.map((one) => `api.${one}.${member}`),
    ...builtIn.map((one) => `javascript.builtins.${one}.${name}`),
  ];
}

/** Features that are named in strings: events, and the tags and attributes given to `el`. */
function inText(node: Node): string[] {
  if (node.kind === SyntaxKind.RegularExpressionLiteral && /\(\?<[=!]/.test(node.getText())) {
    return tooNew(["javascript.regular_expressions.lookbehind_assertion"]);
  }
  if (!is.isCallExpression(node)) return [];
  const [first, second] = node.arguments;
  if (!first || !is.isStringLiteral(first)) return [];
  const called = node.expression.getText();
  if (called.endsWith("addEventListener"))
    return tooNew(Object.keys(MDN.api).map((api) => `api.${api}.${first.text}_event`));
  if (called !== "el") return [];
  const tag = `html.elements.${first.text}`;
  const attributes =
    second && is.isObjectLiteralExpression(second)
      ? second.properties.map((one) => one.getText().split(":")[0])
      : [];
  return [
    ...tooNew([tag]),
    ...attributes.flatMap((name) => tooNew([`${tag}.${name}`, `html.global_attributes.${name}`])),
  ];
}

function runTimeNodes(node: Node, found: Node[] = []): Node[] {
  if (is.isTypeNode(node) || is.isImportDeclaration(node) || is.isInterfaceDeclaration(node)) return found;
  found.push(node);
  node.forEachChild((child) => void runTimeNodes(child, found));
  return found;
}

/** Every use of a built-in or a web API that is too new, in the files of a project. The type checker names each. */
export function tooNewInScripts(tsconfig: string): Use[] {
  const api = new API({ cwd: process.cwd() });
  try {
    const [project] = api.createSnapshot({ openProjects: [resolve(tsconfig)] }).getProjects();
    if (!project) throw new Error(`${tsconfig} could not be opened`);
    const { program, checker } = project;
    const paths = program.getSourceFileNames();
    const heirs = heirsIn(
      paths
        .filter(isLibrary)
        .map((path) => readFileSync(path, "utf8"))
        .join("\n"),
    );
    const judged = new Map<TypeSymbol, string[]>();
    const judge = (symbol: TypeSymbol | undefined): string[] => {
      if (!symbol?.declarations.some(({ path }) => isLibrary(path))) return [];
      if (!judged.has(symbol)) judged.set(symbol, tooNew(namesOf(symbol, heirs)));
      return judged.get(symbol) ?? [];
    };
    return paths
      .filter((path) => !/node_modules|\.d\.ts$|\.json$/.test(path))
      .flatMap((path) => {
        const source = program.getSourceFile(path);
        const nodes = source ? runTimeNodes(source) : [];
        const symbols = checker.getSymbolAtLocation(nodes.filter(is.isIdentifier));
        const features = new Set([...symbols.flatMap(judge), ...nodes.flatMap(inText)]);
        return [...features].map((feature) => ({ feature, file: relative(".", path) }));
      });
  } finally {
    api.close();
  }
}
