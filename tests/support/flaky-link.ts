import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

type Way = "up" | "down";

/** A TCP proxy to a server on loopback, which a test makes slow, dead or deaf. "up" is towards the server. */
export async function startFlakyLink(target: string) {
  const open = new Set<{ ends: Socket[]; isSocket: boolean; stalled: Set<Way> }>();
  let held = Promise.resolve();
  const link = {
    port: 0,
    /** While it is down, new connections are cut at once. */
    isDown: false,
    /** How many WebSockets it has carried. */
    sockets: 0,
    cut() {
      for (const { ends } of open) for (const end of ends) end.destroy();
    },
    /** Keeps back all that is sent, each way, until the function that it gives is called. */
    hold() {
      let release: () => void;
      held = new Promise((resolve) => (release = resolve));
      return release;
    },
    /** The open WebSockets swallow what goes these ways, even a close, and neither end is told. */
    stall(...ways: Way[]) {
      for (const { stalled, isSocket } of open) if (isSocket) for (const way of ways) stalled.add(way);
    },
    async close() {
      link.cut();
      await once(proxy.close(), "close");
    },
  };
  const proxy = createServer({ noDelay: true, allowHalfOpen: true }, (near) => {
    if (link.isDown) return void near.destroy();
    const far = connect({ host: "127.0.0.1", port: Number(new URL(target).port), noDelay: true });
    const connection = { ends: [near, far], isSocket: false, stalled: new Set<Way>() };
    open.add(connection);
    for (const [way, from, to] of [
      ["up", near, far],
      ["down", far, near],
    ] as const) {
      let earlier = Promise.resolve();
      const pass = (act: () => void) => {
        if (connection.stalled.has(way)) return;
        earlier = Promise.all([earlier, held]).then(act);
      };
      from.on("data", (data) => {
        if (way === "down" && data.includes("101 Switching")) {
          connection.isSocket = true;
          link.sockets++;
        }
        pass(() => to.write(data));
      });
      from.on("error", () => {});
      for (const ending of ["end", "close"]) from.on(ending, () => pass(() => to.end()));
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  link.port = (proxy.address() as AddressInfo).port;
  return link;
}

export type FlakyLink = Awaited<ReturnType<typeof startFlakyLink>>;
