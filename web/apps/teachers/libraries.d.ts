// What we use of two libraries. One has no types, and the other's would declare Node's globals here.

declare module "edmonds-blossom-fixed" {
  /** Each vertex's mate in a matching of maximum weight, or -1. */
  export default function blossom(
    edges: readonly (readonly [number, number, weight: number])[],
    maxCardinality: boolean,
  ): number[];
}

declare module "papaparse" {
  const papa: {
    parse(text: string, options: { delimiter: string }): { data: string[][]; errors: unknown[] };
    unparse(rows: readonly (readonly (string | number)[])[], options: { escapeFormulae: RegExp }): string;
  };
  export default papa;
}
