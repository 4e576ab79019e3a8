/** One version of the site, as the build describes it to the service worker. */
export interface Offline {
  version: string;
  /** The assets that each page names. A page has no hash, because a site's owner may write options into it. */
  pages: Record<string, string[]>;
  /** The start of each asset's SHA-256, in hex. */
  assets: Record<string, string>;
}
