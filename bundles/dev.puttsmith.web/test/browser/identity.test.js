import assert from "node:assert/strict";
import { test } from "node:test";
import { courseOf, easyCourse, easyHole } from "./courses.js";
import { FakeProfile } from "./fake-profile.js";
import { exported, exportedFrom } from "./product.js";
import { HEDGE, editedHedge } from "./released.js";

const longHole = "hole One { par 2 map {\nH\n.\n.\n.\nS\n} }";

/** @param {string} project @param {string} text @param {string[]} options */
const gameFrom = (project, text, ...options) =>
  exportedFrom(project, { "course.golf": text }, ...options);

/** A player who has sunk the first hole of this game, at /game/. @param {string} folder */
function playerOf(folder) {
  const profile = new FakeProfile();
  const { progress, holes } = profile.load(folder);
  progress.record(holes[0], 1);
  return profile;
}

test("a lone hole keeps its score when it gets a second hole, or a course", async () => {
  const lone = await gameFrom("lone", easyHole("One"));
  const two = await gameFrom("lone", easyHole("One") + easyHole("Two"));
  const course = await gameFrom("lone", easyCourse("Meadow", ["One", "Two"]));
  const released = {
    "puttsmith:One:best": '{"version":1,"title":"One","folder":"/game/","data":{"One":1}}',
  };

  for (const later of [two, course]) {
    for (const address of ["/game/", "/moved/"]) {
      assert.equal(playerOf(lone).load(later, address).bests().One, 1, address);
    }
    assert.equal(new FakeProfile(released).load(later).bests().One, 1);
  }
});

test("a roguelike keeps its saves when its practice course is renamed or dropped", async () => {
  const first = await exported(HEDGE);
  const renamed = await editedHedge(['Practice "Hedge Golf"', 'Warmup "Other"'], ["Hike", "Trek"]);
  const dropped = await editedHedge([/(course Practice|hole Lawn).*?\n}\n/gs, ""]);

  for (const later of [renamed, dropped]) {
    for (const address of ["/game/", "/moved/"]) {
      assert.deepEqual(playerOf(first).load(later, address).store.read("best"), { Lawn: 1 });
    }
  }
});

test("a game that moves with its project renamed keeps its saves", async () => {
  const first = await gameFrom("meadow", easyCourse("Meadow", ["One"]));
  const later = await gameFrom("meadow-2", easyCourse("Meadow", ["One", "Two"]));
  assert.equal(playerOf(first).load(later, "/moved/").bests().One, 1);
});

test("different games on one host keep their progress apart", async () => {
  const meadow = await gameFrom("meadow", easyCourse("Meadow", ["One"]));
  const others = {
    "the same holes": await gameFrom("forest", easyCourse("Forest", ["One"])),
    "the same name": await gameFrom(
      "other",
      courseOf("Meadow", ["One"], "Other") + easyHole("One"),
    ),
    "the same name and title": await gameFrom("twin", `${courseOf("Meadow", ["One"])}${longHole}`),
    "the same project name": await gameFrom("meadow", `${courseOf("Dunes", ["One"])}${longHole}`),
  };
  /** @param {string} folder @param {string} address @param {string} alike */
  function assertApart(folder, address, alike) {
    const profile = playerOf(meadow);
    const { progress, holes, bests } = profile.load(folder, address);
    assert.equal(bests().One, undefined, alike);
    progress.record(holes[0], 4);
    assert.equal(profile.load(meadow).bests().One, 1, alike);
    assert.equal(profile.load(folder, address).bests().One, 4, alike);
  }

  for (const [alike, folder] of Object.entries(others)) assertApart(folder, "/other/", alike);
  assertApart(others["the same project name"], "/game/", "the same address, as when served");
});

test("two courses of one project keep their progress apart", async () => {
  const text = `${easyCourse("Front", ["One", "Two"])}\ncourse Short { holes One }`;
  const front = await gameFrom("club", text, "--course", "Front");
  const short = await gameFrom("club", text, "--course", "Short");
  assert.equal(playerOf(front).load(short, "/short/").bests().One, undefined);
});
