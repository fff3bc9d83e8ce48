package dev.puttsmith.runtime;

import dev.puttsmith.game.Game;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.data.GameCodec;
import dev.puttsmith.game.pieces.GeneratedHole;
import dev.puttsmith.game.pieces.HoleGenerator;
import dev.puttsmith.game.pieces.NoHoleException;
import dev.puttsmith.game.runs.Rulebook;
import dev.puttsmith.game.runs.Run;
import java.util.List;
import java.util.Optional;

/** An open course. It never changes, so any number of threads may share it. */
public final class PlayableCourse {
  private final Game game;

  /** From a {@code course.json} that is already parsed. */
  public PlayableCourse(DataReader data) {
    game = GameCodec.read(data);
    GameRangeCheck.check(game, data);
  }

  /** The records behind it, for Puttsmith's own player. They are no part of the stable API. */
  public Game game() {
    return game;
  }

  /** The names of its holes, in the order of play. */
  public List<String> holes() {
    return game.course().holes().stream().map(Hole::name).toList();
  }

  /** The names of its runs. */
  public List<String> runs() {
    return allRuns().stream().map(Run::name).toList();
  }

  /** Lays a hole out anew; keep it for more than one shot. */
  public PlayableHole hole(String name) {
    return new PlayableHole(
        game.course().holes().get(indexOf("hole", name, holes())), Optional.empty());
  }

  /**
   * The hole of a run that has this number, counted from 1. A seed gives the same one everywhere.
   */
  public PlayableHole generate(String run, int seed, int number) {
    Run chosen = allRuns().get(indexOf("run", run, runs()));
    if (number < 1 || number > chosen.holes()) {
      throw new IllegalArgumentException("Run " + run + " has the holes 1 to " + chosen.holes());
    }
    try {
      GeneratedHole generated = new HoleGenerator(chosen.recipe()).generate(seed, number);
      return new PlayableHole(generated.hole(), Optional.of(generated.arrangement()));
    } catch (NoHoleException impossible) {
      throw new IllegalArgumentException(impossible.getMessage(), impossible);
    }
  }

  private List<Run> allRuns() {
    return game.rulebook().map(Rulebook::runs).orElse(List.of());
  }

  private static int indexOf(String kind, String name, List<String> names) {
    int index = names.indexOf(name);
    if (index < 0) {
      throw new IllegalArgumentException("There is no " + kind + " '" + name + "'");
    }
    return index;
  }
}
