package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.physics.Point;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A place by which a piece of land can be pulled, as a {@link DeviceGrip} is for a device.
 *
 * @param label names the undo step
 * @param pull what becomes of the thing when the grip is taken to another place
 */
public record LandGrip<T>(
    DeviceGrip.Kind kind, String label, Point at, BiFunction<Point, PlanPointer, Pulled<T>> pull) {
  /** The pulled thing, and the measure that has changed. */
  public record Pulled<T>(T thing, String note) {}

  /** The same peg, for whatever the thing is a part of. */
  public <U> LandGrip<U> mapped(Function<T, U> whole) {
    return new LandGrip<>(
        kind,
        label,
        at,
        pull.andThen(pulled -> new Pulled<>(whole.apply(pulled.thing), pulled.note)));
  }

  /** Pulls it as far as the pointer has moved since the press; empty if it has not. */
  public Optional<Pulled<T>> pulled(PlanPointer press, PlanPointer pointer) {
    Point place =
        at.plus(pointer.place().x() - press.place().x(), pointer.place().y() - press.place().y());
    return pointer.place().equals(press.place())
        ? Optional.empty()
        : Optional.of(pull.apply(place, pointer));
  }
}
