import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { followShareable } from "../../web/platform/shareable.ts";

let life: AbortController;

beforeEach(() => {
  life = new AbortController();
  vi.stubGlobal("document", { baseURI: "http://127.0.0.1:8080/teachers.html" });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("fetch", vi.fn());
});
afterEach(() => {
  life.abort();
  vi.unstubAllGlobals();
});

function follow(link: string, server: string | null) {
  const told = [];
  followShareable(link, server, life.signal, (shareable) => told.push(shareable));
  return told;
}

test("a link is judged with no request, unless it leads to a server on this machine", () => {
  for (const link of ["https://school.example/?a", "http://192.0.2.7:8080/", "http://127.example/"])
    expect(follow(link, link)).toMatchObject([{ url: link }]);
  for (const link of [
    "file:///E:/a.html",
    "http://localhost/",
    "http://[::1]/",
    "http://127.0.0.1:3000/",
    "",
  ])
    for (const server of [null, "./"]) expect(follow(link, server)).toMatchObject([{ url: null }]);
  expect(fetch).not.toHaveBeenCalled();
});

test("a pick of another network moves every link to that server", async () => {
  fetch.mockImplementation(async (url) => {
    const chosen = url.split("networks/")[1] ?? "192.0.2.7";
    return Response.json({ open: true, networks: [], chosen, url: `http://${chosen}:8080/` });
  });
  const [hall, assignment] = ["?join=1", "#work"].map((end) => follow(`http://127.0.0.1:8080/${end}`, "./"));
  await vi.waitUntil(() => hall.length > 0);
  hall[0].pick("198.51.100.7");
  await vi.waitUntil(() => hall.length > 1);
  expect(assignment.map(({ url }) => url)).toEqual([
    "http://192.0.2.7:8080/#work",
    "http://198.51.100.7:8080/#work",
  ]);
});

test.each([
  [1, Response.json({ open: false, networks: [], chosen: null, url: null }), "closed"],
  [2, Response.json({ open: true, networks: [], chosen: null, url: null }), "no-network"],
  [3, new Response("Only the server's own machine may ask this.", { status: 403 }), null],
])("a server with no address for others gives none (%i)", async (port, response, obstacle) => {
  fetch.mockResolvedValue(response);
  const told = follow(`http://localhost:${port}/?join=1`, `http://localhost:${port}`);
  await vi.waitUntil(() => told.length > 0);
  expect(told).toMatchObject([{ url: null, obstacle }]);
});
