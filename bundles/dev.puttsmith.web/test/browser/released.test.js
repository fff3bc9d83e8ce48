import assert from "node:assert/strict";
import { test } from "node:test";
import { BrowserSession, SMALL } from "./browser-session.js";
import { FakeProfile, earnedIn } from "./fake-profile.js";
import { hosting } from "./host.js";
import { exported } from "./product.js";
import { HEDGE, MEADOW, editedHedge, storageOf } from "./released.js";

const EARNED = "Stroll, Hike, Rookie, Lefty, Putter, Precision, First Cup, Champion";

/** Fails unless all that is in the old is in the new. @param {any} now @param {any} old */
function assertHolds(now, old, path = "") {
  if (typeof old !== "object") return assert.equal(now?.name ?? now, old, path);
  if (Array.isArray(old)) assert.equal(now.length, old.length, path);
  for (const key of Object.keys(old)) {
    if (key !== "version") assertHolds(now[key], old[key], `${path}.${key}`);
  }
}

test("scores and settings of 0.1.0 open whole, also at another address", async () => {
  const folder = await exported(MEADOW);
  for (const address of ["/arcade/", "/moved/"]) {
    const { store, progress, bests } = new FakeProfile(storageOf("scores")).load(folder, address);
    assert.deepEqual(bests(), { One: 1, Two: 2, Three: undefined });
    assert.equal(progress.shots(), 3);
    assert.equal(store.read("muted"), true);
    assert.equal(store.warning(), undefined);
  }
});

for (const name of /** @type {const} */ (["career", "spin", "mid-hole", "encounter"])) {
  test(`the ${name} save of 0.1.0 opens whole`, async () => {
    const folder = await exported(HEDGE);
    const old = JSON.parse(storageOf(name)["puttsmith:Practice:runs"]).data;
    const { store, bests, openCareerStore } = new FakeProfile(storageOf(name)).load(
      folder,
      "/roguelike/",
    );
    const careerStore = openCareerStore();
    const runApi = careerStore.open();
    if (runApi?.state().phase === "putting") {
      const { x, z } = runApi.tee(careerStore.careerApi.generateHole("Hike", 5, 2)).ball();
      assert.deepEqual([x, z], old.run.hole.lie);
    }
    careerStore.save(runApi);

    assertHolds(store.read("runs"), old);
    assert.deepEqual(runApi?.state().changes ?? [], []);
    assert.equal(earnedIn(careerStore.careerApi), EARNED);
    assert.deepEqual(bests(), { Lawn: 1 });
    assert.equal(careerStore.confirmsShots(), true);
    assert.equal(careerStore.picks().golfer, name === "career" ? "Rookie" : "Lefty");
    assert.deepEqual([store.warning(), careerStore.loss], [undefined, undefined]);
  });
}

test("what a career of 0.1.0 had earned outlives later renames and higher goals", async () => {
  const first = await exported(HEDGE);
  const later = await editedHedge(
    ["Stroll", "Amble"],
    ['Practice "Hedge Golf"', 'Warmup "Hedge Masters"'],
    ["wins 1\n", "wins 5\n"],
    ["holesCompleted 1\n", "holesCompleted 50\n"],
    ["golfer Lefty", "golfer Southpaw"],
    ["achievement Champion", "achievement Winner"],
  );
  const profile = new FakeProfile(storageOf("career"));
  profile.load(first, "/roguelike/").openCareerStore();

  assert.equal(
    earnedIn(profile.load(later, "/roguelike/").openCareerStore().careerApi),
    "Amble, Hike, Rookie, Southpaw, Putter, Precision, First Cup, Champion",
  );
});

test("a save of 0.1.0 that meets renames and higher goals at once keeps what it shows", async () => {
  const later = await editedHedge(
    ["Stroll", "Amble"],
    ["Hike", "Trek"],
    ["BigCup", "WideCup"],
    ['Practice "Hedge Golf"', 'Warmup "Hedge Masters"'],
    [/unlock (\w+) 1\n/g, "unlock $1 50\n"],
  );
  const careerStore = new FakeProfile(storageOf("mid-hole"))
    .load(later, "/roguelike/")
    .openCareerStore();
  const state = careerStore.open()?.state();

  assert.equal(earnedIn(careerStore.careerApi), EARNED.replace("Stroll, Hike", "Amble, Trek"));
  assert.deepEqual(state?.changes, ["Your run goes on as Long Trek."]);
  assert.deepEqual(
    state?.held.map(({ name }) => name),
    ["WideCup", "Mud"],
  );
});

test("a run that 0.1.0 saved in an encounter is continued in the browser", async (t) => {
  const host = await hosting(t, { roguelike: await exported(HEDGE) });
  const session = await BrowserSession.begin(SMALL, { storage: storageOf("encounter") });
  await session.open(`${host}/roguelike/`);
  assert.match(await session.text(), /alike\. Long Hike · Hole 3 · 18 health Continue/i);
  assert.equal(await session.page.getByRole("button", { name: "Mute", pressed: true }).count(), 1);
  await session.press("Continue");
  assert.match(await session.text(), /^Brick Warden MINI-BOSS/);
  await session.press("Enter");
  await session.wait(0.1);
  assert.match(await session.text("body"), /The lair is open/);
  await session.end();
});
