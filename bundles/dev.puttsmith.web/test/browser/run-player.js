import assert from "node:assert/strict";
import { RouteShotChooser } from "./route-shot-chooser.js";

/** @typedef {import("./browser-session.js").BrowserSession} BrowserSession */

/** The longest step that an encounter takes in one frame. */
const FRAME = 0.25;
const STEPS_A_FRAME = 15;
const MOST_FRAMES = 1500;
const PADDLE_Y = 21;
const [WALL, GOLD, WHITE] = [0xb98552, 0xffd23f, 0xffffff];

/** Plays a run as a person would, and thinks ahead on a replica of it that is made from the page's save. */
export class RunPlayer {
  /** @param {BrowserSession} session @param {CareerApi} careerApi */
  constructor(session, careerApi) {
    this.session = session;
    this.careerApi = careerApi;
  }

  async replica() {
    const saved = await this.session.page.evaluate(() => {
      dispatchEvent(new Event("pagehide"));
      const key = Object.keys(localStorage).find((name) => name.endsWith(":runs"));
      return JSON.parse(localStorage.getItem(key ?? "") ?? "").data.run;
    });
    return saved && this.careerApi.resume(saved);
  }

  /** Waits for the hole to be laid out, and for the camera to come down. */
  async waitForHole() {
    await this.session.page.locator(".camera").waitFor({ state: "attached" });
    await this.session.wait(0.1);
    await this.session.picture("run-overview");
    await this.session.wait(4);
    await this.session.wait(2);
  }

  /** @param {(aim: Aim) => Promise<void>} shoot @param {number} shots at most */
  async putt(shoot, shots = Infinity) {
    for (let played = 0; played < shots && !(await this.isCardShown()); played++) {
      const replica = await this.replica();
      const { run, seed, number } = replica.state();
      const hole = this.careerApi.generateHole(run, seed, number);
      await shoot(new RouteShotChooser(hole).chooseShot(replica.tee(hole)));
      const { strokes } = replica.score();
      assert.match(await this.session.text(".strip-place"), new RegExp(`Strokes ${strokes + 1} `));
      await this.session.wait(30);
      await this.session.wait(2);
    }
  }

  /** Steers through the fog and then plays the paddle, by what is drawn. @param {import("./input.js").Pointer} pointer @param {string} name of its pictures @param {string} [until] a stage to stop at */
  async fight(pointer, name, until) {
    const pictured = new Set();
    let down = false;
    let served = false;
    for (let frame = 0; !(await this.isCardShown()); frame++) {
      assert.ok(frame < MOST_FRAMES, "The encounter does not end");
      const encounterApi = (await this.replica()).encounter();
      const { stage, shapes } = encounterApi.view();
      if (stage === until) break;
      if (stage === "ready" || frame % 25 === 24) {
        if (!pictured.has(stage)) await this.session.picture(`run-${name}-${stage}`);
        pictured.add(stage);
      }
      assert.ok(!(served && stage === "ready"), "A press did not begin the game");
      served = !down && stage === "ready";
      const [x, y] = stage === "exploring" ? nextInFog(shapes) : intercept(encounterApi, frame);
      const field =
        (await this.session.page.locator(".field canvas").boundingBox()) ?? assert.fail();
      const scale = field.width / encounterApi.info().width;
      const at = { x: field.x + x * scale, y: field.y + y * scale };
      if (down && stage === "ready") await pointer.up();
      else await (down ? pointer.move(at) : pointer.down(at));
      down = !down || stage !== "ready";
      await this.session.wait(FRAME);
    }
    if (down) await pointer.up();
  }

  /** @private */
  async isCardShown() {
    return (await this.session.page.locator("dialog[open]").count()) > 0;
  }
}

/** The ball is the white disc at the head of a faint trail. @param {EncounterShape[]} shapes */
function ballIn(shapes) {
  const discs = shapes.filter(([form, , , , , colour]) => form === "disc" && colour === WHITE);
  const [, x, y] =
    discs.find((disc, i) => disc[6] === 1 && discs[i - 1]?.[6] < 1 && discs[i - 3]?.[6] < 1) ??
    assert.fail();
  return [x, y];
}

/** Where the paddle should be for the next frame. It hits off centre, to vary the ball's way. @param {EncounterApi} encounterApi @param {number} frame */
function intercept(encounterApi, frame) {
  let ball = ballIn(encounterApi.view().shapes);
  for (let step = 0; step < 2 * STEPS_A_FRAME && !encounterApi.over(); step++) {
    encounterApi.step({ right: 0, down: 0, pressed: false });
    const next = ballIn(encounterApi.view().shapes);
    if (next[1] > ball[1] && next[1] > PADDLE_Y - 0.6) break;
    ball = next;
  }
  return [ball[0] + 0.45 * ((frame % 5) - 2), PADDLE_Y];
}

/** A little way towards the nearest gold, or else the nearest fog. @param {EncounterShape[]} shapes */
function nextInFog(shapes) {
  const tiles = shapes.filter(([form]) => form === "tile");
  const [, left, top, size] = tiles[0];
  /** @param {number[]} place */
  const cellOf = ([x, y]) => [Math.round((x - left) / size), Math.round((y - top) / size)].join();
  const seen = new Map(tiles.map(([, x, y, , , colour]) => [cellOf([x, y]), { x, y, colour }]));
  const prizes = shapes.filter(
    ([form, , , , , colour, opacity]) => form === "ring" && colour === GOLD && opacity === 1,
  );
  const gold = prizes.map(([, x, y]) => cellOf([x, y]));
  const ways = new Map([[cellOf(ballIn(shapes)), [ballIn(shapes)]]]);
  let toFog;
  for (const [cell, way] of ways) {
    const { x, y } = seen.get(cell) ?? assert.fail();
    if (gold.includes(cell)) return [...way, [x, y]][Math.min(2, way.length)];
    for (const next of [
      [x - size, y],
      [x + size, y],
      [x, y - size],
      [x, y + size],
    ]) {
      const tile = seen.get(cellOf(next));
      if (!tile) toFog ??= way;
      else if (tile.colour !== WALL && !ways.has(cellOf(next)))
        ways.set(cellOf(next), [...way, next]);
    }
  }
  return toFog?.[Math.min(2, toFog.length - 1)] ?? assert.fail("There is nowhere left to go");
}
