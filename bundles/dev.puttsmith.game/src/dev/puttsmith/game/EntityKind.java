package dev.puttsmith.game;

import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;

/**
 * A kind of thing that a file declares for the designer's own game.
 *
 * @param colour as {@code 0xRRGGBB}
 */
public record EntityKind(
    String name,
    String title,
    Shape shape,
    int colour,
    Optional<Art> art,
    List<EntityField> fields) {
  public static final int USUAL_COLOUR = 0xe8578a;

  /** The form in which one is placed. */
  public enum Shape {
    POINT,
    RECTANGLE,
    CIRCLE,
    PATH
  }

  public EntityKind {
    fields = List.copyOf(fields);
  }

  public Optional<EntityField> field(String key) {
    return fields.stream().filter(field -> field.name().equals(key)).findFirst();
  }

  /** One that states nothing. A rectangle or a path reaches a tile down and to the right. */
  public Entity at(Point place) {
    boolean spans = shape == Shape.RECTANGLE || shape == Shape.PATH;
    return new Entity(
        this,
        ShapePath.through(spans ? List.of(place, place.plus(1, 1)) : List.of(place)),
        Dials.NONE,
        DeviceInfo.NONE);
  }
}
