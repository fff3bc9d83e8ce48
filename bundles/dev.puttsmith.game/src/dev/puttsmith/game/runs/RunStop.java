package dev.puttsmith.game.runs;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The hole or encounter that a run has reached, and what has been done on it. */
final class RunStop {
  final int number;
  int shots;
  int strokes;
  int spent;
  int restored;
  boolean revived;

  /** The physics is fixed at the tee, so that a finished hole stays as it was played. */
  private final Dials effects;

  private final Supplier<Hole> supply;
  private final List<Stroke> played = new ArrayList<>();
  private Optional<Point> savedLie = Optional.empty();
  private Optional<Integer> savedLayout = Optional.empty();
  private boolean outdated;
  private Hole plain;
  private Hole hole;
  private PhysicsScene scene;
  private Round round;

  RunStop(int number, Dials effects, Supplier<Hole> supply) {
    this.number = number;
    this.effects = effects;
    this.supply = supply;
  }

  int par() {
    return plain().par().orElseThrow();
  }

  Hole hole() {
    if (hole == null) {
      hole = plain().withPhysics(GearEffects.on(plain().physics(), effects));
    }
    return hole;
  }

  PhysicsScene scene() {
    if (scene == null) {
      scene = hole().scene();
    }
    return scene;
  }

  /** Whether it was restored, and is laid out otherwise now or plays otherwise. */
  boolean isOutdated() {
    if (savedLie.isPresent() || savedLayout.isPresent()) {
      round();
    }
    return outdated;
  }

  /** On an outdated hole, the ball is on the tee. */
  Round round() {
    if (round == null) {
      boolean playable = played.stream().allMatch(it -> hole().physics().allows(it.speed()));
      round = Round.replay(scene(), playable ? played : List.of());
      outdated =
          round.turns().size() < played.size()
              || savedLie.isPresent() && !round.lie().equals(savedLie.get())
              || savedLayout.isPresent() && savedLayout.get() != layout();
      if (outdated) {
        round = new Round(scene());
        played.clear();
      }
    }
    return round;
  }

  RunShot play(Stroke stroke) {
    RunShot runShot = RunShot.play(round(), stroke);
    played.add(stroke);
    return runShot;
  }

  private Hole plain() {
    if (plain == null) {
      plain = supply.get();
    }
    return plain;
  }

  /** A checksum of the par, the tiles and where the devices stand; a new theme leaves it alone. */
  private int layout() {
    int sum = par();
    for (String row : plain().map().rows()) {
      sum = 31 * sum + row.hashCode();
    }
    for (Device device : plain().obstacles()) {
      sum = 31 * sum + (int) (100 * device.at().x());
      sum = 31 * sum + (int) (100 * device.at().y());
    }
    return sum;
  }

  DataBuilder save() {
    DataBuilder tree =
        new DataBuilder()
            .with("number", number)
            .with("shots", shots)
            .with("strokes", strokes)
            .with("spent", spent)
            .with("restored", restored)
            .with("revived", revived)
            .with("layout", round == null ? savedLayout : Optional.of(layout()), sum -> sum)
            .with(
                "played",
                played,
                it ->
                    new DataBuilder()
                        .with("angle", it.angle())
                        .with("speed", it.speed())
                        .with("time", it.time()));
    if (!played.isEmpty()) {
      tree.with("lie", round == null ? savedLie.orElseThrow() : round.lie());
    }
    return tree;
  }

  void restore(DataReader saved) {
    shots = SaveHeader.count(saved.get("shots"));
    strokes = SaveHeader.count(saved.get("strokes"));
    spent = SaveHeader.count(saved.get("spent"));
    restored = SaveHeader.count(saved.get("restored"));
    revived = saved.get("revived").flag();
    savedLayout = saved.get("layout").present().map(DataReader::whole);
    for (DataReader it : saved.get("played").items()) {
      played.add(
          new Stroke(it.get("angle").number(), it.get("speed").number(), it.get("time").number()));
    }
    if (!played.isEmpty()) {
      savedLie = Optional.of(saved.get("lie").point());
    }
  }
}
