package dev.puttsmith.benchmarks;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PathDevice;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotResult;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * How near to each other the two engines leave the same shots, in tiles. Each bounce off something
 * round magnifies JBox2D's stepping error, so shots with few contacts are counted apart.
 *
 * @param simpleShare of shots with up to two contacts and none with an arc, which JBox2D has as
 *     chords, the share that end close together
 */
record EngineAgreement(double median, double simpleShare) {
  static final double CLOSE = 0.3;

  private static final int SHOTS = 1500;

  static EngineAgreement on(Hole hole) {
    PhysicsScene scene = hole.scene();
    JBox2dSimulator peer = new JBox2dSimulator(hole);
    List<PathLeg> arcs =
        hole.all(PathDevice.class).stream()
            .flatMap(shape -> shape.legs().stream())
            .filter(PathLeg::isArc)
            .toList();
    List<Double> gaps = new ArrayList<>();
    List<Double> simple = new ArrayList<>();
    for (Shot shot : BenchmarkHoles.shots(scene, SHOTS, 1)) {
      ShotResult ours = scene.play(shot);
      double gap = ours.lie().distanceTo(peer.play(shot));
      gaps.add(gap);
      if (ours.events().size() <= 2
          && ours.events().stream()
              .noneMatch(
                  event ->
                      event.kind() == ShotEvent.Kind.WALL
                          && arcs.stream().anyMatch(arc -> arc.distanceTo(event.at()) < CLOSE))) {
        simple.add(gap);
      }
    }
    Collections.sort(gaps);
    return new EngineAgreement(
        gaps.get(SHOTS / 2),
        (double) simple.stream().filter(gap -> gap < CLOSE).count() / simple.size());
  }

  boolean holds() {
    return median < CLOSE / 2 && simpleShare > 0.9;
  }
}
