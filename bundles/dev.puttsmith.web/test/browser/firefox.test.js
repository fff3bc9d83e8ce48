import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ARCADE, FULL, exported, output, scratch } from "./product.js";

/** Playwright drives only its own build of Firefox, so Debian's is played from outside, and seen by its window's title. */
const PLAY = `
  openbox & firefox-esr --no-remote --offline --kiosk --profile "$1" "$0" &
  seen() { timeout 120 xdotool search --sync --name "^Showing $1" >/dev/null; }
  for step in "Mini Golf:Return" "Pick a Hole:Return" "First Putt:space"; do
    seen "\${step%:*}" && xdotool key "\${step#*:}" || break
  done
  seen "Hole in One" && echo sunk
  kill $(jobs -p); wait`;

/** Runs in the page: puts into the title what is on show, once a card takes input. */
function mirror() {
  const heading = document.querySelector(".card h1") ?? document.querySelector(".hud-title");
  const settled = !document.querySelector(".card")?.getAnimations().length;
  if (settled) document.title = `Showing ${heading?.textContent}`;
}

test("a hole is played in Firefox", FULL, async () => {
  const folder = mkdtempSync(join(scratch, "firefox-"));
  cpSync(await exported(ARCADE), folder, { recursive: true });
  appendFileSync(join(folder, "game.js"), `;setInterval(${mirror}, 100)`);
  const profile = mkdtempSync(join(scratch, "profile-"));
  const settings = {
    "webgl.force-enabled": true,
    "datareporting.policy.dataSubmissionEnabled": false,
    "browser.preonboarding.enabled": false,
    "browser.aboutwelcome.enabled": false,
  };
  const lines = Object.entries(settings).map(
    ([name, value]) => `user_pref("${name}", ${value});\n`,
  );
  writeFileSync(join(profile, "user.js"), lines.join(""));

  const page = pathToFileURL(join(folder, "index.html")).href;

  assert.match(await output("xvfb-run", ["-a", "bash", "-c", PLAY, page, profile]), /^sunk$/m);
});
