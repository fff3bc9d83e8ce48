package dev.puttsmith.runtime;

import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.physics.BarrierChange;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotResult;
import java.util.ArrayList;
import java.util.List;

/**
 * What a shot did, as {@code puttsmith shot --json} has it, and its path. Each {@code t} is in
 * seconds since the stroke.
 *
 * @param outcome "holed", "rest", "water" or "out"
 * @param x with y, where the next shot starts, or the cup
 */
public record PlayedShot(
    String outcome,
    double x,
    double y,
    String unit,
    int penalty,
    double seconds,
    boolean timedOut,
    String state,
    List<Event> events,
    List<Change> changes,
    List<Sample> path) {

  /** Something that happens to the ball. Only a zone has a name. */
  public record Event(double t, String kind, double x, double y, String name) {}

  /** A door moves or a block cracks: the one with this place among the hole's parts. */
  public record Change(double t, int part, boolean shut, int count) {}

  /** Where the ball's underside is. */
  public record Sample(double t, double x, double y, double z) {}

  static PlayedShot of(ShotResult result, PhysicsScene scene, double step) {
    List<Event> events = new ArrayList<>();
    for (ShotEvent event : result.events()) {
      events.add(
          new Event(
              event.t(),
              DataBuilder.word(event.kind()),
              event.at().x(),
              event.at().y(),
              event.name()));
    }
    List<Change> changes = new ArrayList<>();
    for (BarrierChange change : result.changes()) {
      boolean shut = scene.barriers().get(change.barrier()).isShutAt(change.count());
      changes.add(new Change(change.t(), change.barrier(), shut, change.count()));
    }
    // A timer is noted when it starts, before changes that come sooner than its end.
    changes.sort((one, other) -> Double.compare(one.t(), other.t()));
    List<Sample> path = new ArrayList<>();
    for (int i = 0; i * step < result.seconds(); i++) {
      path.add(sampleOf(result, i * step));
    }
    path.add(sampleOf(result, result.seconds()));
    return new PlayedShot(
        DataBuilder.word(result.outcome()),
        result.lie().x(),
        result.lie().y(),
        scene.profile().unit().symbol(),
        result.penalty(),
        result.seconds(),
        result.timedOut(),
        result.state(),
        events,
        changes,
        path);
  }

  private static Sample sampleOf(ShotResult result, double t) {
    Point3 place = result.path().at(t);
    return new Sample(t, place.x(), place.y(), place.z());
  }
}
