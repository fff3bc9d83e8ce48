package dev.puttsmith.workbench.plan.grips;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PlacedEntityDials;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.DeviceOperations;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import java.util.ArrayList;
import java.util.List;

/** The grips of an entity: those of its shape, and one on each point among its fields. */
final class EntityGrips {
  private EntityGrips() {}

  static List<Grip<Device>> grips(Entity entity, Hole hole) {
    List<Grip<Device>> grips =
        new ArrayList<>(
            entity.kind().shape() == EntityKind.Shape.PATH
                ? PathGrips.grips(entity, hole)
                : List.of(DeviceGrips.shifting(entity, hole)));
    String resize = "Resize " + DeviceOperations.nounOf(entity);
    if (entity.kind().shape() == EntityKind.Shape.CIRCLE) {
      grips.add(
          new Grip<>(
              Grip.Kind.SIZE,
              resize,
              entity.at().plus(entity.dials().get(PlacedEntityDials.RADIUS), 0),
              (to, pointer) -> dragged(entity, 0, to, pointer, hole)));
    } else if (entity.kind().shape() == EntityKind.Shape.RECTANGLE) {
      for (int corner : List.of(0, 1)) {
        grips.add(
            new Grip<Device>(
                    Grip.Kind.SIZE,
                    resize,
                    entity.path().points().get(corner),
                    (to, pointer) -> dragged(entity, corner, to, pointer, hole))
                .snappingTo(SnapTarget.GRID));
      }
    }
    entity
        .valuesOf(PropertyValue.Type.POINT)
        .forEach(
            (field, point) -> {
              Grip<Device> grip =
                  Grip.placing(
                      "Change " + field,
                      (Point) point,
                      place -> entity.with(field, PropertyValue.of(place)));
              grips.add(
                  new Grip<>(
                      Grip.Kind.TRAVEL, grip.label(), grip.at(), grip.snapTarget(), grip.pull()));
            });
    return grips;
  }

  /** With its rim, or one of its two ends, taken to a place. It never shrinks to nothing. */
  static Grip.Pulled<Device> dragged(
      Entity entity, int end, Point to, PlanPointer pointer, Hole hole) {
    if (entity.kind().shape() == EntityKind.Shape.CIRCLE) {
      double radius =
          GestureNumbers.within(
              PlacedEntityDials.RADIUS, pointer.roundLength(entity.at().distanceTo(to)));
      return new Grip.Pulled<>(
          entity.with(PlacedEntityDials.RADIUS, radius), "radius " + GestureNumbers.text(radius));
    }
    Point place = pointer.placeOn(hole.map(), to, entity);
    Point other = entity.path().points().get(1 - end);
    boolean flat =
        entity.kind().shape() == EntityKind.Shape.RECTANGLE
            ? place.x() == other.x() || place.y() == other.y()
            : place.equals(other);
    return new Grip.Pulled<>(
        flat ? entity : DeviceOperations.withEnd(entity, end, place),
        "to " + GestureNumbers.text(place));
  }
}
