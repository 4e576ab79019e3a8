// The package has no types.

declare module "edmonds-blossom-fixed" {
  /** Each vertex's mate in a matching of maximum weight, or -1. */
  export default function blossom(
    edges: readonly (readonly [number, number, weight: number])[],
    maxCardinality: boolean,
  ): number[];
}
