import assert from "node:assert/strict";
import { test } from "node:test";
import { FakeProfile } from "./fake-profile.js";
import { exported } from "./product.js";
import { HEDGE, MEADOW, editedHedge, storageOf } from "./released.js";

/** @param {FakeProfile} profile @param {string} text */
const holds = (profile, text) => Object.values(profile.items).includes(text);

test("damaged scores are told of, and copied before new ones are saved", async () => {
  const folder = await exported(MEADOW);
  const profile = new FakeProfile(storageOf("scores"));
  const damages = ['{"version":1,"da', '{"version":1,"data":[3]}', "null"];
  for (const damage of damages) {
    profile.items[profile.keyOf("best")] = damage;
    const { store, progress, holes, bests } = profile.load(folder, "/arcade/");
    assert.match(store.warning() ?? "", /^Some of your progress cannot be read/);
    assert.deepEqual([bests().One, progress.shots()], [undefined, 3]);
    progress.record(holes[0], 2);
    assert.deepEqual([bests().One, store.warning()], [2, undefined]);
  }
  assert.ok(damages.every((damage) => holds(profile, damage)));

  profile.items[profile.keyOf("best")] = '{"version":1,"data":{"One":-3,"Two":"x","Three":4}}';
  assert.deepEqual(Object.values(profile.load(folder, "/arcade/").bests()), [
    undefined,
    undefined,
    4,
  ]);
});

test("a damaged save stays where it is if there is no room for its copy", async () => {
  const folder = await exported(MEADOW);
  const profile = new FakeProfile({ ...storageOf("scores"), "puttsmith:Meadow:best": "{" });
  const { store, progress, holes, bests } = profile.load(folder, "/arcade/");
  profile.full = true;
  progress.record(holes[0], 2);
  assert.deepEqual([bests().One, profile.items["puttsmith:Meadow:best"]], [2, "{"]);
  assert.match(store.warning() ?? "", /^This browser is not saving/);
});

test("what a newer game has saved is told of, and left alone", async () => {
  const folder = await exported(MEADOW);
  const newer = '{"version":2,"data":"later"}';
  const profile = new FakeProfile(storageOf("scores"));
  profile.load(folder, "/arcade/");
  for (const key of Object.keys(profile.items)) profile.items[key] = newer;

  const { store, progress, holes, bests } = profile.load(folder, "/arcade/");
  progress.record(holes[0], 2);
  progress.countShot();

  assert.equal(bests().One, 2);
  assert.match(store.warning() ?? "", /newer version/);
  assert.deepEqual(new Set(Object.values(profile.items)), new Set([newer]));
});

test("a career or a run that cannot be taken up is told of, and the other is kept", async () => {
  const [hedge, shorter] = [await exported(HEDGE), await editedHedge([/run Hike.*/gs, ""])];
  /** @type {[folder: string, old: string, damaged: string, told: RegExp, runsPlayed: string][]} */
  const cases = [
    [hedge, '"phase":"putting"', '"phase":7', /^Your last run cannot be read/, "3"],
    [hedge, '"wins":1', '"wins":"one"', /^Your career cannot be read/, "1"],
    [shorter, "", "", /^An update has taken Long Hike out of the game/, "3"],
  ];
  for (const [folder, old, damaged, told, runsPlayed] of cases) {
    const profile = new FakeProfile(storageOf("mid-hole"));
    profile.load(hedge, "/roguelike/").openCareerStore();
    const text = profile.items[profile.keyOf("runs")].replace(old, damaged);
    profile.items[profile.keyOf("runs")] = text;

    const careerStore = profile.load(folder, "/roguelike/").openCareerStore();
    assert.match(careerStore.loss ?? "", told);
    assert.equal(Boolean(careerStore.open()), runsPlayed === "1");
    careerStore.save(careerStore.careerApi.start("Stroll", "Rookie", "Putter", 1));

    assert.equal(careerStore.open()?.state().run, "Stroll");
    assert.equal(careerStore.careerApi.records().figures[1].value, runsPlayed);
    assert.ok(holds(profile, text));
  }
});

test("two tabs add to each other's scores, and one that is behind saves no run", async () => {
  const folder = await exported(HEDGE);
  const profile = new FakeProfile(storageOf("mid-hole"));
  const [a, b] = [profile.load(folder, "/roguelike/"), profile.load(folder, "/roguelike/")];
  const [first, second] = [a.openCareerStore(), b.openCareerStore()];
  const paused = first.open();

  second.open()?.abandon();
  second.save();
  second.setConfirmsShots(false);
  b.progress.countShot();
  a.progress.countShot();
  first.save(paused);

  assert.equal(first.open(), undefined);
  assert.deepEqual(first.careerApi.records().figures[3], { label: "Failures", value: "1" });
  assert.deepEqual([b.progress.shots(), first.confirmsShots()], [3, false]);
});
