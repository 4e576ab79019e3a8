import type { Locator, Page } from "@playwright/test";

/** Several real touches at once, which Playwright's own touchscreen cannot make. */
export async function fingersOn(page: Page) {
  const browser = await page.context().newCDPSession(page);
  const touches = new Map();
  const send = (type, touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  const put = async (type, id: number, target: Locator, radius = 8) => {
    const { x, y, width, height } = await target.boundingBox();
    touches.set(id, { id, x: x + width / 2, y: y + height / 2, radiusX: radius, radiusY: radius });
    await send(type, [...touches.values()]);
  };
  const fingers = {
    down: (id: number, target: Locator, radius?: number) => put("touchStart", id, target, radius),
    move: (id: number, target: Locator) => put("touchMove", id, target),
    async up(id: number) {
      const lifted = touches.get(id);
      touches.delete(id);
      await send("touchEnd", [lifted]);
    },
    async tap(id: number, target: Locator) {
      await fingers.down(id, target);
      await fingers.up(id);
    },
  };
  return fingers;
}
