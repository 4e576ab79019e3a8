/** The build turns a style sheet into a minified string. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** The build turns a font into base64. */
declare module "*.woff2" {
  const base64: string;
  export default base64;
}

/** The build turns a text file into a string. */
declare module "*.txt" {
  const text: string;
  export default text;
}
