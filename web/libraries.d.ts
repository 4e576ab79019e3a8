// What we use of a library whose own types would declare Node's globals here.

declare module "papaparse" {
  const papa: {
    parse(text: string, options: { delimiter: string }): { data: string[][]; errors: unknown[] };
    unparse(
      rows: readonly (readonly (string | number)[])[],
      options: { escapeFormulae: RegExp; quotes(cell: unknown): boolean },
    ): string;
  };
  export default papa;
}
