import assert from "node:assert/strict";

/** @typedef {import("./browser-session.js").BrowserSession} BrowserSession */
/** @typedef {Awaited<ReturnType<typeof pointerOf>>} Pointer */

/** @param {number} from @param {number} to @returns the shorter turn, in degrees */
const turnBetween = (from, to) => ((to - from + 540) % 360) - 180;

/** What the power bar reads. @param {BrowserSession} session @returns {Promise<Aim>} */
export async function aimShown({ page }) {
  const reading = await page.locator(".power").getAttribute("aria-valuetext");
  const [percent, angle] = (reading?.match(/[\d.]+/g) ?? []).map(Number);
  return { angle, power: percent / 100 };
}

/** A finger on a phone, and the mouse elsewhere. @param {BrowserSession} session */
export async function pointerOf({ page, touch }) {
  const cdp = await page.context().newCDPSession(page);
  /** @param {"touchStart" | "touchMove" | "touchEnd"} type @param {{x: number, y: number}[]} touchPoints */
  const finger = (type, ...touchPoints) =>
    cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  let last = { x: NaN, y: NaN };
  return {
    /** @param {{x: number, y: number}} at */
    async down(at) {
      last = at;
      if (touch) await finger("touchStart", at);
      else await page.mouse.move(at.x, at.y).then(() => page.mouse.down());
    },
    /** @param {{x: number, y: number}} at */
    async move(at) {
      // A finger that stays where it is makes no event to wait for.
      if (Math.hypot(at.x - last.x, at.y - last.y) < 0.001) return;
      last = at;
      // A touch reaches the page some time after it is sent.
      const move = await page.evaluateHandle(() => ({
        arrival: new Promise((done) => addEventListener("pointermove", done, { once: true })),
      }));
      await (touch ? finger("touchMove", at) : page.mouse.move(at.x, at.y));
      await move.evaluate(({ arrival }) => arrival);
    },
    up: () => (touch ? finger("touchEnd") : page.mouse.up()),
  };
}

/**
 * Pulls back, and corrects the pull until the power bar reads this aim.
 * @param {BrowserSession} session @param {Aim} aim
 * @returns the pointer, still down
 */
export async function pullTo(session, aim) {
  const { width, height } = session.page.viewportSize() ?? assert.fail();
  const dragStart = { x: width / 2, y: 0.55 * height };
  const pointer = await pointerOf(session);
  await pointer.down(dragStart);
  let heading = aim.angle;
  let length = 100;
  for (let correction = 0; correction < 30; correction++) {
    const radians = (heading * Math.PI) / 180;
    await pointer.move({
      x: dragStart.x - length * Math.sin(radians),
      y: dragStart.y + length * Math.cos(radians),
    });
    const shown = await aimShown(session);
    if (shown.angle === aim.angle && shown.power === aim.power) return pointer;
    heading += 0.8 * turnBetween(shown.angle, aim.angle);
    length += 140 * (aim.power - shown.power);
  }
  return assert.fail(`No drag gives ${JSON.stringify(aim)}`);
}

/** @param {BrowserSession} session @param {Aim} aim */
export async function shootByDrag(session, aim) {
  await (await pullTo(session, aim)).up();
}

/**
 * @param {BrowserSession} session @param {Aim} aim
 * @param {string[]} keys for left, right, less, more and shoot
 */
export async function shootByKeys(session, aim, keys) {
  const [left, right, less, more, shoot] = keys;
  const { keyboard } = session.page;
  /** @param {number} steps @param {string} down @param {string} up */
  async function nudge(steps, down, up) {
    for (let i = 0; i < Math.abs(steps); i++) await keyboard.press(steps < 0 ? down : up);
  }
  await keyboard.press(less);
  const first = await aimShown(session);
  const tenths = Math.round(10 * turnBetween(first.angle, aim.angle));
  await nudge(Math.trunc(tenths / 10), left, right);
  await nudge(tenths % 10, `Shift+${left}`, `Shift+${right}`);
  await nudge(Math.round(100 * (aim.power - first.power)), less, more);
  assert.deepEqual(await aimShown(session), aim);
  await keyboard.press(shoot);
}
