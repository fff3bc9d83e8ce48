package dev.puttsmith.workbench.runs.playtest;

import dev.puttsmith.game.runs.Career;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.Loadout;
import dev.puttsmith.game.runs.Rulebook;
import java.util.List;
import java.util.Optional;

/** The golfer and the club that a designer has chosen, by their places in the rulebook's lists. */
record LoadoutChoice(int golfer, int club) {
  static final LoadoutChoice STANDARD = new LoadoutChoice(0, 0);

  /** Locks are for players: a designer may take any. */
  Loadout loadoutIn(Career career) {
    Rulebook rules = career.rulebook();
    return new Loadout(pick(rules.golfers(), golfer), pick(rules.clubs(), club), List.of());
  }

  private static Optional<Gear> pick(List<Gear> all, int place) {
    return all.isEmpty()
        ? Optional.empty()
        : Optional.of(all.get(Math.floorMod(place, all.size())));
  }
}
