package dev.puttsmith.workbench.runs.playtest;

import dev.puttsmith.game.runs.Loadout;

/** Where a designer wants to be in a run, and with what. */
record PlaytestJump(int seed, int hole, Loadout loadout, int health) {}
