import type { LoaderContext } from "@rspack/core";
import { minifyCss } from "./bundle.ts";

/** Gives the site the same styles as every other build. */
export default function cssLoader(this: LoaderContext): Promise<string> {
  return minifyCss(this.resourcePath);
}
