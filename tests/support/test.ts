import { test as base, expect } from "@playwright/test";
import { type Host, type HostOptions, SITE_POLICY, startHost } from "../../scripts/server.ts";

export { expect, SITE_POLICY };

/** Marks a test that takes too long for `npm test`. `npm run check:release` runs it. */
export const FOR_RELEASE = { tag: "@release-check" };

/** Chromium logs this, with no reason, when a page is left while a file with an integrity check is on its way. */
const CUT_BY_LEAVING = /^console: Fetch API cannot load \S+\. {2}\(/;

interface Fixtures {
  /** Starts another loopback host of dist/, with an origin of its own, for the length of the test. */
  host(options?: HostOptions): Promise<Host>;
  /** Lets console errors, page errors and foreign requests that match pass in this test. */
  allowError(pattern: RegExp): void;
  ownHosts: Host[];
}

/**
 * Serves dist/ as the base URL, with the site's pages under the strict content security policy, and fails a
 * test on any console error, page error or request to an origin that the test did not start.
 */
export const test = base.extend<Fixtures, { site: Host }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await startHost({
        headers: (path): Record<string, string> =>
          path === "morabaraba.html" ? {} : { "Content-Security-Policy": SITE_POLICY },
      });
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site.url),

  ownHosts: async ({ site }, use) => {
    const hosts = [site];
    await use(hosts);
    await Promise.all(hosts.slice(1).map((host) => host.close()));
  },

  host: ({ ownHosts }, use) =>
    use(async (options) => {
      const host = await startHost(options);
      ownHosts.push(host);
      return host;
    }),

  allowError: [
    async ({ context, ownHosts }, use) => {
      const errors: string[] = [];
      const allowed = [CUT_BY_LEAVING];
      context.on("console", (message) => {
        if (message.type() === "error") errors.push(`console: ${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (failure) => errors.push(`page: ${failure.error().stack || failure.error()}`));
      context.on("request", (request) => {
        const { protocol, origin, href } = new URL(request.url());
        const isOwn = ownHosts.some(({ url }) => new URL(url).origin === origin);
        if (protocol.startsWith("http") && !isOwn) errors.push(`request to another origin: ${href}`);
      });
      await use((pattern) => allowed.push(pattern));
      expect(errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});
