package dev.puttsmith.game;

import dev.puttsmith.game.shapes.ClosedShape;
import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.ConvexShape;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.ZoneFixture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Something placed for the designer's own game, which no ball meets. One that has a name and is
 * more than a point is a zone, and a shot reports it.
 *
 * @param path its one place, the two corners of its rectangle, or its lines and arcs
 */
public record Entity(EntityKind kind, ShapePath path, Dials dials, DeviceInfo info)
    implements PathDevice {
  /** The radius, in tiles, of the mark that stands for a point. */
  public static final double MARK = 0.3;

  /** Each field that has a value, and then its properties. */
  public PropertyMap values() {
    Map<String, PropertyValue> standards = new LinkedHashMap<>();
    for (EntityField field : kind.fields()) {
      info.properties()
          .get(field.name())
          .or(field::standard)
          .ifPresent(value -> standards.put(field.name(), value));
    }
    return new PropertyMap(standards).with(info.properties());
  }

  /** The values of its fields of one type, by their names. */
  public Map<String, Object> valuesOf(PropertyValue.Type type) {
    Map<String, Object> found = new LinkedHashMap<>();
    values()
        .values()
        .forEach(
            (key, value) -> {
              if (value.type() == type && kind.field(key).isPresent()) {
                found.put(key, value.value());
              }
            });
    return found;
  }

  public Entity with(String key, PropertyValue value) {
    return withInfo(info.withProperties(info.properties().with(key, value)));
  }

  /** Its outline; none for a point. */
  @Override
  public List<PathLeg> legs() {
    return switch (kind.shape()) {
      case POINT -> List.of();
      case CIRCLE -> ClosedShape.circle(at(), dials.get(PlacedEntityDials.RADIUS));
      case RECTANGLE -> ShapePath.through(Bounds.around(path.points()).corners()).closed().legs();
      case PATH -> path.legs();
    };
  }

  @Override
  public Entity withPath(ShapePath newPath) {
    return new Entity(kind, newPath, dials, info);
  }

  @Override
  public Entity withDials(Dials newDials) {
    return new Entity(kind, path, newDials, info);
  }

  @Override
  public Entity withInfo(DeviceInfo newInfo) {
    return new Entity(kind, path, dials, newInfo);
  }

  @Override
  public List<Dial> dialsOfKind() {
    return kind.shape() == EntityKind.Shape.CIRCLE
        ? PlacedEntityDials.DIALS
        : List.of(PlacedEntityDials.ANGLE);
  }

  @Override
  public Entity movedTo(Point place) {
    return turned(
            Orientation.AS_DRAWN, point -> point.plus(place.x() - at().x(), place.y() - at().y()))
        .withPath(path.movedTo(place));
  }

  /** The points among its fields go along. */
  @Override
  public Entity turned(Orientation orientation, UnaryOperator<Point> places) {
    Entity turned =
        new Entity(kind, path.map(places), orientation.of(dials, PlacedEntityDials.ANGLE), info);
    for (Map.Entry<String, Object> field : valuesOf(PropertyValue.Type.POINT).entrySet()) {
      Point moved = places.apply((Point) field.getValue());
      turned =
          moved.equals(field.getValue())
              ? turned
              : turned.with(field.getKey(), PropertyValue.of(moved));
    }
    return turned;
  }

  @Override
  public Entity relinked(UnaryOperator<String> names) {
    PropertyMap stated = info.properties();
    for (Map.Entry<String, Object> link : valuesOf(PropertyValue.Type.LINK).entrySet()) {
      String name = names.apply((String) link.getValue());
      stated =
          name.isEmpty()
              ? stated.without(link.getKey())
              : stated.with(link.getKey(), new PropertyValue(PropertyValue.Type.LINK, name));
    }
    return withInfo(info.withProperties(stated));
  }

  /** The ground that it is drawn over. Other things may stand there too. */
  public Footprint extent() {
    return switch (kind.shape()) {
      case POINT -> Footprint.disc(at(), MARK);
      case CIRCLE -> Footprint.disc(at(), dials.get(PlacedEntityDials.RADIUS));
      case RECTANGLE -> Footprint.polygon(Bounds.around(path.points()).corners());
      case PATH -> path.steps().isEmpty() ? Footprint.disc(at(), 0) : Footprint.along(legs(), 0);
    };
  }

  @Override
  public List<Fixture> fixturesOn(Hole hole) {
    if (name().isEmpty() || kind.shape() == EntityKind.Shape.POINT) {
      return List.of();
    }
    double slack =
        kind.shape() == EntityKind.Shape.PATH ? hole.physics().get(PhysicsConstant.BALL_RADIUS) : 0;
    List<ConvexShape> parts = new ArrayList<>();
    for (Footprint.Part part : extent().parts()) {
      parts.add(
          new ConvexShape(
              part.corners().stream().map(hole::toScene).toList(),
              part.radius() * hole.scale() + slack));
    }
    return List.of(new ZoneFixture(name(), parts));
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.NONE;
  }

  @Override
  public String label() {
    return kind.title();
  }

  @Override
  public String keyword() {
    return "entity";
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.entity(this);
  }
}
