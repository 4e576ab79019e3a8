import { build } from "esbuild";
import { findNginx } from "../../scripts/setup/nginx.ts";
import { axeFindings } from "../support/access.ts";
import { codeShown, expectTurns, place, test } from "../support/live.ts";
import { startLiveServer } from "../support/live-server.ts";
import { startNginx } from "../support/nginx.ts";
import {
  announcements,
  fromMenu,
  junction,
  menuEntries,
  note,
  openGame,
  prompt,
  tool,
} from "../support/play.ts";
import { storedIn } from "../support/stored.ts";
import { expect } from "../support/test.ts";

test("with no server nothing of live play shows, and a link cannot name one", async ({ page, server }) => {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  await openGame(page, { server: server.url, join: "48217730" });
  await tool(page, "New game").click();
  await expect(page.getByRole("dialog")).toContainText("A friend by link");
  await expect(page.getByRole("dialog")).not.toContainText(/online|code/);
  expect(sockets).toEqual([]);
});

test("two friends play over plain HTTP, from New game to a rematch, while a third watches", async ({
  device,
}) => {
  const [{ page: host, url, link }, { page: friend, url: friendUrl }, third] = await Promise.all([
    device(),
    device(),
    device(),
  ]);
  await host.goto(`${url}?clock=5%2B3`);
  expect(await host.evaluate(() => [isSecureContext, !!crypto.subtle, !!navigator.clipboard])).toEqual([
    false,
    false,
    false,
  ]);
  await tool(host, "New game").click();
  await host.getByLabel("A friend online").check();
  expect(link.sockets).toBe(0);
  await tool(host, "Start").click();
  const code = await codeShown(host);
  await expect(host.getByLabel("Link")).toHaveValue(`${url}?join=${code}`);
  await expect(host.getByRole("img", { name: "QR code" })).toBeVisible();
  expect(await axeFindings(host)).toEqual([]);
  await tool(host, "Copy").click();
  await expect(host.getByRole("dialog")).toContainText("Copied");
  await host.getByLabel("Your nickname").fill("<b>Thabo</b>");
  await host.keyboard.press("Enter");
  await expect(prompt(host)).toHaveText("Waiting for your friend.");
  await junction(host, "a1").click();

  await friend.goto(friendUrl);
  await tool(friend, "New game").click();
  await tool(friend, "Join with a code").click();
  for (const [typed, answer] of [
    ["123", "eight digits"],
    ["0000 0000", "No game has this code"],
  ]) {
    await friend.getByLabel("Code", { exact: true }).fill(typed);
    await friend.keyboard.press("Enter");
    await expect(friend.getByRole("dialog")).toContainText(answer);
  }
  await friend.getByLabel("Code", { exact: true }).fill(` ${code.slice(0, 4)}-${code.slice(4)} `);
  await tool(friend, "Join").click();
  await expect(friend.locator(".seat.far")).toContainText("<b>Thabo</b>");
  await expect(friend.locator(".seat.far").getByRole("img", { name: "Connected" })).toBeVisible();
  await expect(announcements(host).filter({ hasText: "Your friend is here." })).toHaveCount(1);
  await place(friend, "d2");
  await expect(host.locator(".seat.near .clock")).toHaveClass(/running/);
  await expect(tool(host, "Hint")).toBeHidden();

  await third.page.goto(`${third.url}?join=${code}`);
  await expect(prompt(third.page)).toHaveText("To move: <b>Thabo</b>");
  await junction(third.page, "g7").click();
  await expect(note(third.page)).toHaveText("You are watching.");
  await place(host, "a4");
  await expectTurns("a1 d2 a4", host, friend, third.page);
  const secret = /"secret":"(\w+)"/.exec(Object.values(await storedIn(host)).join())[1];
  expect(
    await host.locator("morabaraba-game").evaluate((game) => JSON.stringify(game.snapshot())),
  ).not.toContain(secret);
  await expect(tool(third.page, "Resign")).toHaveCount(0);
  expect(await menuEntries(third.page)).not.toContain("Resign");

  await tool(host, "Undo").click();
  await expect(prompt(friend)).toContainText("asks to take back");
  await tool(friend, "Yes").click();
  await expectTurns("a1 d2", host, friend, third.page);
  await fromMenu(host, "Offer a draw");
  await tool(host.getByRole("dialog"), "Offer a draw").click();
  await tool(friend, "Play on").click();
  await expect(note(host)).toContainText("Your friend wants to play on.");
  await fromMenu(friend, "Resign");
  await tool(friend.getByRole("dialog"), "Resign").click();
  await expect(prompt(host)).toContainText("You win");
  await expect(tool(host, "Review")).toBeVisible();

  await tool(host, "Play again").click();
  await tool(friend, "No").click();
  await expect(note(host)).toContainText("Your friend said no.");
  await tool(host, "Play again").click();
  await expect(note(friend)).toContainText("wants to play again");
  await tool(friend, "Yes").click();
  await place(friend, "g7");
  await expectTurns("g7", host, friend, third.page);
  await fromMenu(host, "My games");
  await expect(host.getByRole("dialog").getByRole("listitem")).toHaveCount(2);
});

test("a host who starts another game is called back, and gets no advice on the live one", async ({
  device,
}) => {
  const [{ page: host, url }, { page: friend, url: friendUrl }] = await Promise.all([device(), device()]);
  const entry = host.getByRole("dialog").getByRole("listitem");
  const playAnother = async (warnings: number) => {
    await tool(host, "New game").click();
    await expect(host.getByLabel("A friend here")).toBeVisible();
    await expect(host.getByRole("dialog").getByText("its clock keeps running")).toHaveCount(warnings);
    await host.getByLabel("A friend here").check();
    await tool(host, "Start").click();
  };
  await host.goto(`${url}?opponent=live&clock=5%2B0`);
  const code = await codeShown(host);
  await host.keyboard.press("Escape");
  await playAnother(0);
  await friend.goto(`${friendUrl}?join=${code}`);
  const notice = host.locator(".notice");
  await expect(notice).toContainText("Your friend is here.");
  await tool(notice, "Open").click();
  await place(host, "a1");
  await expectTurns("a1", friend);
  await fromMenu(host, "Share");
  await expect(tool(host, "Game record")).toBeVisible();
  await expect(host.getByRole("textbox", { name: "Link" })).toHaveCount(0);
  await host.keyboard.press("Escape");

  await playAnother(1);
  await fromMenu(host, "My games");
  await expect(entry).toContainText("It is your friend's turn.");
  await entry.locator('[data-tool="more"]').click();
  await expect(host.locator(".entries button")).toHaveText(["Names and date", "Delete"]);
  await host.keyboard.press("Escape");
  await place(host, "g7");
  await host.goto("about:blank");
  await place(friend, "d2");
  await host.goto(url);
  await expect(notice).toContainText("It is your turn.");
  await fromMenu(host, "My games");
  await expect(entry.filter({ hasText: "It is your turn." })).toHaveCount(1);
  await expect(note(friend)).not.toContainText("Watching");
  await fromMenu(friend, "Resign");
  await tool(friend.getByRole("dialog"), "Resign").click();
  await expect(entry.filter({ hasText: "You win" })).toHaveCount(1);
});

test.describe("on the teacher's own laptop", () => {
  test("an invitation says that no other device could open it", async ({ device, server }) => {
    const { page } = await device();
    await page.goto(`${server.url}?opponent=live`);
    await expect(page.getByRole("dialog")).toContainText(
      "No other device could open this address. Let other",
    );
    await expect(page.getByRole("img", { name: "QR code" })).toBeHidden();

    await test.step("until the server is on a network, of which another can be picked", async () => {
      const networks = ["192.0.2.7", "198.51.100.7"].map((address) => ({ name: "Wi-Fi", address }));
      await page.context().route("**/networks{,/*}", (route) => {
        const chosen = route.request().url().split("networks/")[1] ?? networks[0].address;
        return route.fulfill({ json: { open: true, networks, chosen, url: `http://${chosen}:8080/` } });
      });
      await page.evaluate(() => dispatchEvent(new Event("focus")));
      const code = await codeShown(page);
      await expect(page.getByLabel("Link")).toHaveValue(`http://192.0.2.7:8080/?join=${code}`);
      await page.getByLabel("try another network").selectOption("198.51.100.7");
      await expect(page.getByLabel("Link")).toHaveValue(`http://198.51.100.7:8080/?join=${code}`);
      await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
    });
  });
});

test.describe("elsewhere", () => {
  test.use({ serverOptions: ["--behind-proxy"] });

  test("it works behind nginx, with TLS, under a sub-path", async ({ device, server }) => {
    test.skip(!findNginx() && !process.env.CI, "nginx is not installed");
    const nginx = await startNginx(server.url);
    try {
      const [{ page: dark }, { page: light }] = await Promise.all([device(), device()]);
      await dark.goto(`${nginx.url.slice(0, -1)}?opponent=live&rules=sesotho`);
      const link = await dark.getByLabel("Link").inputValue();
      expect(link).toBe(`${nginx.url}?join=${await codeShown(dark)}`);
      await light.goto(link);
      await place(dark, "d4");
      await place(light, "a1");
      await expectTurns("d4 a1", dark, light);
    } finally {
      await nginx.close();
    }
  });

  test("a proxy that passes no Host is named on the page and in the log", async ({ device, server }) => {
    test.skip(!findNginx() && !process.env.CI, "nginx is not installed");
    const nginx = await startNginx(server.url, /.*Host.*/);
    try {
      const { page } = await device();
      await page.goto(`${nginx.url}?opponent=live`);
      await expect(note(page)).toContainText("This site may not use that server");
      expect(server.log).toContain("pass the Host header");
    } finally {
      await nginx.close();
    }
  });
});

test("another site names the server, if it is on the server's list", async ({ device, host }) => {
  const files = {};
  const [listed, stranger] = [await host({ files }), await host({ files })];
  const server = await startLiveServer("--allow-origin", listed.url);
  try {
    files["embed.html"] = `<!doctype html><script src="morabaraba.js"></script>
      <script>addEventListener("morabaraba-invite", (event) => (window.invite = event.detail))</script>
      <morabaraba-game server="${server.url.slice(0, -1)}" opponent="live" side="light"></morabaraba-game>`;
    const [{ page }, { page: friend }] = await Promise.all([device(), device()]);
    await page.goto(`${stranger.url}embed.html`);
    await expect(note(page)).toContainText("--allow-origin");
    await page.goto(`${listed.url}embed.html`);
    const code = await codeShown(page);
    await expect
      .poll(() => page.evaluate(() => window.invite))
      .toEqual({ code, url: `${server.url}?join=${code}` });
    await friend.goto(`${server.url}?join=${code}`);
    await place(friend, "a1");
    await expectTurns("a1", page);
  } finally {
    await server.close();
  }
});

test("a withdrawn invitation leaves no game behind", async ({ device }) => {
  const { page, url } = await device();
  await page.goto(`${url}?opponent=live`);
  const code = await codeShown(page);
  await page.reload();
  expect(await codeShown(page)).toBe(code);
  await tool(page, "Cancel").click();
  await expect(prompt(page)).toContainText("Dark");
  await page.goto(`${url}?join=${code}`);
  await expect(page.getByRole("dialog")).toContainText("No game has this code");
});

test("pupils join a hall with one code, and are taken to each of their boards", async ({ device }) => {
  const [teacher, ayanda, bongani] = await Promise.all([device(), device(), device()]);
  const desk = await build({
    entryPoints: ["web/live/connection.ts"],
    bundle: true,
    globalName: "live",
    write: false,
  });
  await teacher.page.goto(`${teacher.url}health`);
  await teacher.page.addScriptTag({ content: desk.outputFiles[0].text });
  await teacher.page.evaluate((server) => {
    const hello = () => ({ type: "open-hall", secret: "c".repeat(32) });
    window.desk = new live.Connection(server, {
      hello,
      hear: (hall) => Object.assign(window, { hall }),
      changed() {},
    });
  }, teacher.url);
  const code = await (await teacher.page.waitForFunction(() => window.hall?.code)).jsonValue();
  const seat = (round: number, dark: number, light: number) =>
    teacher.page.evaluate((request) => window.desk.request(() => request), {
      type: "seat-round",
      round,
      terms: { rules: "tournament" },
      boards: [{ key: `${round}`, board: 3, members: { dark, light } }],
      byes: [],
    });

  for (const [{ page, url }, name] of [
    [ayanda, "Ayanda"],
    [bongani, "Bongani"],
  ] as const) {
    await page.goto(`${url}?join=${code}`);
    await page.getByLabel("Your name").fill(name);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toContainText("Wait for the next round.");
  }
  await bongani.page.reload();
  expect(await seat(1, 1, 2)).toBeNull();
  await expect(note(ayanda.page)).toContainText("Round 1, board 3.");
  await expect(bongani.page.locator(".seat.far")).toContainText("Ayanda");
  await place(ayanda.page, "a1");
  await expect(tool(ayanda.page, "Undo")).toBeHidden();
  await fromMenu(bongani.page, "Resign");
  await tool(bongani.page.getByRole("dialog"), "Resign").click();
  await expect(prompt(ayanda.page)).toContainText("You win");
  await expect(tool(ayanda.page, "Play again")).toBeHidden();

  await seat(2, 2, 1);
  await expect(note(bongani.page)).toContainText("Round 2, board 3.");
  await place(bongani.page, "d2");
  await expectTurns("d2", ayanda.page);
});
