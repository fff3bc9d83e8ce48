package dev.puttsmith.workbench.plan.grips;

import dev.puttsmith.game.Cell;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import dev.puttsmith.workbench.plan.editing.LastResultCache;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A place by which something can be pulled.
 *
 * @param label names the undo step
 * @param snapTarget what its place keeps to; without one, the pull rounds the numbers that it sets
 * @param pull what becomes of the thing when the grip is taken to another place
 */
public record Grip<T>(
    Kind kind,
    String label,
    Point at,
    Optional<SnapTarget> snapTarget,
    BiFunction<Point, PlanPointer, Pulled<T>> pull) {
  /** What pulling it changes. */
  public enum Kind {
    POSITION,
    SIZE,
    TRAVEL,
    DIRECTION
  }

  /** The pulled thing, and the measure that has changed. */
  public record Pulled<T>(T thing, String note) {}

  public Grip(Kind kind, String label, Point at, BiFunction<Point, PlanPointer, Pulled<T>> pull) {
    this(kind, label, at, Optional.empty(), pull);
  }

  /** One that moves a point about the grid. */
  public static <T> Grip<T> placing(String label, Point at, Function<Point, T> placed) {
    return new Grip<T>(
            Kind.POSITION,
            label,
            at,
            (to, pointer) -> {
              Point place = pointer.roundPlace(to.x(), to.y());
              return new Pulled<>(placed.apply(place), "at " + GestureNumbers.text(place));
            })
        .snappingTo(SnapTarget.GRID);
  }

  /** One that is taken from cell to cell. */
  public static <T> Grip<T> overCells(String label, Point at, Function<Cell, T> taken) {
    LastResultCache<Cell, T> results = new LastResultCache<>(taken);
    return new Grip<>(
        Kind.POSITION,
        label,
        at,
        (to, pointer) -> new Pulled<>(results.of(Cell.at(to.x(), to.y())), ""));
  }

  /** One that moves several points together, by whole steps. */
  static <T> Grip<T> shifting(String label, Point at, Function<Point, Pulled<T>> shifted) {
    return new Grip<T>(
            Kind.POSITION,
            label,
            at,
            (to, pointer) -> shifted.apply(pointer.roundPlace(to.x() - at.x(), to.y() - at.y())))
        .snappingTo(SnapTarget.stepsFrom(at));
  }

  public Grip<T> snappingTo(SnapTarget target) {
    return new Grip<>(kind, label, at, Optional.of(target), pull);
  }

  /** The same grip, for whatever the thing is a part of. */
  public <U> Grip<U> mapped(Function<T, U> whole) {
    return new Grip<>(
        kind,
        label,
        at,
        snapTarget,
        pull.andThen(pulled -> new Pulled<>(whole.apply(pulled.thing), pulled.note)));
  }
}
