package dev.puttsmith.drawing;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PlacedEntityDials;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.List;

/**
 * Draws an entity: its outline, its picture or its initial, and an arrow for each link and point.
 */
record EntityShapes(Hole hole, Entity entity) {
  DeviceDrawing drawing() {
    ShapeBuilder shapes = new ShapeBuilder();
    Rgba colour = Rgba.of(entity.kind().colour());
    EntityKind.Shape shape = entity.kind().shape();
    Point mark = markOf(entity);
    double size = hole.isLanesAlone() ? Entity.MARK / 3 : Entity.MARK;
    PlanPath outline = PlanPath.along(entity.legs());
    if (shape != EntityKind.Shape.PATH) {
      shapes.fill(colour.withAlpha(70), outline);
    }
    shapes.line(colour, outline, 0.05, 2);
    entity
        .valuesOf(PropertyValue.Type.LINK)
        .values()
        .forEach(
            name ->
                hole.named((String) name)
                    .ifPresent(target -> arrow(shapes, colour, mark, markOf(target), size)));
    entity
        .valuesOf(PropertyValue.Type.POINT)
        .values()
        .forEach(
            point ->
                arrow(
                    shapes.disc(colour, (Point) point, size / 4),
                    colour,
                    mark,
                    (Point) point,
                    size / 3));
    entity
        .dials()
        .stated(PlacedEntityDials.ANGLE)
        .ifPresent(
            angle ->
                shapes.arrowhead(
                    colour.darker(0.4), mark.towards(angle, 1.35 * size, 0), angle, 0.45 * size));
    List<PlanShape> badge =
        new ShapeBuilder()
            .outlined(
                colour,
                colour.darker(0.5),
                PlanPath.around(mark.oblong(45, -0.8 * size, 0.8 * size, -0.8 * size, 0.8 * size)))
            .letter(colour.ink(1), mark, 1.1 * size, (entity.kind().title() + " ").codePointAt(0))
            .build();
    shapes.addAll(
        entity
            .kind()
            .art()
            .filter(art -> art.kind() == Art.Kind.PICTURE)
            .<List<PlanShape>>map(
                art ->
                    List.of(
                        new PlanShape.Picture(art.file(), mark, 1.4 * size * art.size(), badge)))
            .orElse(badge));
    // What lies within a zone can still be reached.
    return new DeviceDrawing(
        shapes.build(), Footprint.disc(mark, size).and(Footprint.along(entity.legs(), 0.05)));
  }

  private static Point markOf(Device device) {
    return device instanceof Entity zone && zone.kind().shape() == EntityKind.Shape.RECTANGLE
        ? cornerOf(Bounds.around(zone.path().points()))
        : device instanceof Door door ? new Segment(door.at(), door.to()).middle() : device.at();
  }

  /** Just inside, where a mark is least likely to hide something. */
  private static Point cornerOf(Bounds box) {
    return new Point(
        box.left() + Math.min(0.5, box.width() / 2), box.top() + Math.min(0.5, box.height() / 2));
  }

  private static void arrow(ShapeBuilder shapes, Rgba colour, Point from, Point to, double gap) {
    double length = from.distanceTo(to) - gap;
    double angle = from.angleTo(to);
    if (length > 0.3) {
      shapes
          .line(
              colour.darker(0.25),
              PlanPath.through(List.of(from, from.towards(angle, length - 0.15, 0))),
              0.04,
              2)
          .arrowhead(colour.darker(0.25), from.towards(angle, length - 0.15, 0), angle, 0.15);
    }
  }
}
