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

const PATIENCE = 120_000;

/** @param {string[]} flags */
export async function launch(flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]) {
  const executablePath = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  assert.ok(executablePath, "These tests need chromium on the PATH");
  const browser = await chromium.launch({ executablePath, args: ["--mute-audio", ...flags] });
  after(() => browser.close());
  return browser;
}

/**
 * A player's time in a browser. The page's clock stands still until the test moves it, so that a
 * slow machine plays the same game as a fast one.
 */
export class Visit {
  /** @type {string[]} Errors on the console, and requests for what is not part of the game. */
  complaints = [];
  /** The address of the game's folder. */
  site = "";

  /** @param {import("playwright-core").Page} page @param {boolean} touch */
  constructor(page, touch) {
    this.page = page;
    this.touch = touch;
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.complaints.push(error.stack ?? error.message));
    page.on("console", (line) => line.type() === "error" && this.complaints.push(line.text()));
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(this.site) && !/^(data|blob):/.test(url)) this.complaints.push(url);
    });
  }

  /**
   * @param {import("playwright-core").Browser} browser
   * @param {Device} device
   * @param {{realTime?: boolean}} options
   */
  static async begin(browser, device, { realTime = false } = {}) {
    const context = await browser.newContext(device);
    if (!realTime) {
      await context.clock.install({ time: 0 });
      await context.clock.pauseAt(3_600_000);
    }
    return new Visit(await context.newPage(), device.hasTouch ?? false);
  }

  /** @param {string} place a folder, opened as by a double click, or an address */
  async open(place) {
    this.site = place.startsWith("http:") ? place : `${pathToFileURL(place)}/`;
    await this.page.goto(`${this.site}index.html`);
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
    assert.deepEqual(this.complaints, []);
  }
}
