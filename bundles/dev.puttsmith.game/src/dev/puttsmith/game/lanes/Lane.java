package dev.puttsmith.game.lanes;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import java.util.List;

/**
 * A strip of turf, section after section. A hole's first lane has the tee near its start. Lengths
 * are in the hole's tiles, which are metres on a hole without a map.
 *
 * @param name empty text when it has none
 * @param at the middle of its start
 * @param dials of {@link #DIALS}; its sections begin with these
 */
public record Lane(String name, Point at, Dials dials, List<Section> sections) {
  public static final Dial ANGLE =
      new Dial(
          "angle",
          Dial.Kind.DEGREES,
          -360,
          360,
          0,
          "The way it sets off, in degrees clockwise from straight up");
  public static final Dial LEVEL =
      new Dial("level", Dial.Kind.LENGTH, -100, 100, 0, "The height of its start");
  public static final Dial WIDTH =
      new Dial("width", Dial.Kind.LENGTH, 0.05, 20, 1.2, "Its width between the rails");
  public static final Dial RAIL =
      new Dial("rail", Dial.Kind.LENGTH, 0, 5, 0.1, "The height of its rails; 0 for none");
  public static final Dial TEE =
      new Dial("tee", Dial.Kind.LENGTH, 0.05, 100, 0.3, "How far along the first lane the tee is");
  public static final List<Dial> DIALS = List.of(ANGLE, LEVEL, WIDTH, RAIL, TEE);

  public Lane {
    sections = List.copyOf(sections);
  }

  /** The line across its start. */
  public LaneStation start() {
    return new LaneStation(at, dials.get(ANGLE), dials.get(LEVEL), dials.get(WIDTH), 0, 0);
  }

  public boolean endsInGreen() {
    return !sections.isEmpty() && sections.get(sections.size() - 1).kind() == Section.Kind.GREEN;
  }

  /** The same lane, as it lies on a map that is turned. */
  public Lane turned(Orientation orientation, TileMap map) {
    return new Lane(
        name,
        orientation.of(at, map),
        orientation.of(dials, ANGLE),
        orientation.mirrored() ? sections.stream().map(Section::mirrored).toList() : sections);
  }
}
