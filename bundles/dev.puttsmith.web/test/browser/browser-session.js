import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").BrowserContextOptions} Device */

/** @type {Device} */
export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
/** @type {Device} */
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
/** @type {Device} For tests that do not look: pixels are slow without a graphics card. */
export const SMALL = { viewport: { width: 360, height: 560 } };

const TIMEOUT = 120_000;

/** WebGL is drawn in software. Compositing the page that way too would double the cost of a load. */
const SOFTWARE = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-gpu-compositing",
];

/** @param {string[]} flags */
export function launch(flags) {
  const executablePath = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium-headless-shell"))
    .find(existsSync);
  assert.ok(executablePath, "These tests need chromium-headless-shell on the PATH");
  return chromium.launch({ executablePath, args: ["--mute-audio", ...flags] });
}

/** @type {ReturnType<typeof launch> | undefined} */
let shared;
after(async () => (await shared)?.close());

/** The one that all tests use. */
export const sharedBrowser = () => (shared ??= launch(SOFTWARE));

/** Runs in the page. The game does all its work, but WebGL colours no pixels. */
function skipDrawing() {
  const gl = /** @type {any} */ (WebGL2RenderingContext.prototype);
  for (const name of Object.keys(gl)) {
    if (/^(draw(Arrays|Elements|Range)|clear$)/.test(name)) gl[name] = () => {};
  }
}

/**
 * One player's page in a browser. The page's clock stands still until the test moves it, so that a
 * slow machine plays the same game as a fast one.
 */
export class BrowserSession {
  /** @type {string[]} Errors on the console, and requests for what is not part of the game. */
  errors = [];
  /** The address of the game's folder. */
  site = "";

  /** @param {import("playwright-core").Page} page @param {boolean} touch */
  constructor(page, touch) {
    this.page = page;
    this.touch = touch;
    page.setDefaultTimeout(TIMEOUT);
    page.on("pageerror", (error) => this.errors.push(error.stack ?? error.message));
    page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(this.site) && !/^(data|blob):/.test(url)) this.errors.push(url);
    });
  }

  /**
   * @param {Device} device
   * @param {object} options
   * @param {boolean} [options.realTime]
   * @param {boolean} [options.needsPixels] whether the test needs the pixels of the course
   * @param {Record<string, string>} [options.storage] what the player has stored before
   * @param {import("playwright-core").Browser} [options.browser]
   */
  static async begin(device, { realTime, needsPixels, storage, browser } = {}) {
    const context = await (browser ?? (await sharedBrowser())).newContext(device);
    if (!needsPixels && !process.env.PUTTSMITH_PICTURES && !process.env.PUTTSMITH_FULL) {
      await context.addInitScript(skipDrawing);
    }
    if (storage) {
      await context.addInitScript((items) => {
        if (location.host && localStorage.length === 0) Object.assign(localStorage, items);
      }, storage);
    }
    if (!realTime) {
      await context.clock.install({ time: 0 });
      await context.clock.pauseAt(3_600_000);
    }
    return new BrowserSession(await context.newPage(), device.hasTouch ?? false);
  }

  /** Another tab of the same player. */
  async newTab() {
    const tab = new BrowserSession(await this.page.context().newPage(), this.touch);
    tab.errors = this.errors;
    return tab;
  }

  /** @param {string} place a folder, opened as by a double click, or an address @param {string} query */
  async open(place, query = "") {
    this.site = place.startsWith("http:") ? place : `${pathToFileURL(place)}/`;
    await this.page.goto(`${this.site}index.html${query}`);
  }

  /** Lets time pass in one frame. @param {number} seconds */
  async wait(seconds) {
    await this.page.clock.fastForward(Math.ceil(1000 * seconds));
  }

  /** @param {string | RegExp} name of a button */
  async press(name) {
    const area = (await this.page.locator("dialog[open]").count()) ? "dialog" : "body";
    const button = this.page.locator(area).getByRole("button", { name, exact: true });
    // Playwright's own wait for a still button would ask the clock that is stopped.
    await button.evaluate((element) => {
      element
        .closest(".card")
        ?.getAnimations()
        .forEach((animation) => animation.finish());
      element.scrollIntoView({ block: "nearest" });
    });
    const box = await button.boundingBox();
    assert.ok(box, `${name} is not shown`);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** As if the card had been there for a while. */
  async settle() {
    await this.page
      .locator(".card")
      .evaluate((card) => card.getAnimations().forEach((animation) => animation.finish()));
  }

  async confirm() {
    await this.settle();
    await this.page.keyboard.press("Enter");
  }

  /** What is written there, with single spaces. */
  async text(selector = ".card") {
    return (await this.page.locator(selector).innerText()).replace(/\s+/g, " ");
  }

  /** Keeps a picture in the folder that PUTTSMITH_PICTURES names, if any. @param {string} name */
  async picture(name) {
    if (!process.env.PUTTSMITH_PICTURES) return;
    const path = join(
      process.env.PUTTSMITH_PICTURES,
      `${name}-${this.page.viewportSize()?.width}.png`,
    );
    await this.page.screenshot({ path, animations: "disabled" });
  }

  async end() {
    await this.page.context().close();
    assert.deepEqual(this.errors, []);
  }
}
