package dev.puttsmith.game.lanes;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import java.util.List;

/** Raises or tilts a rectangle of a tile map, from one corner to the opposite one. */
public record Slope(Cell from, Cell to, Dials dials) {
  public static final Dial LEVEL =
      new Dial("level", Dial.Kind.LENGTH, -100, 100, 0, "The height at which it starts");
  public static final Dial ANGLE =
      new Dial(
          "angle",
          Dial.Kind.DEGREES,
          -360,
          360,
          0,
          "The way that it rises, in degrees clockwise from straight up the map");
  public static final List<Dial> DIALS = List.of(LEVEL, Section.RISE, ANGLE);
}
