package dev.puttsmith.game.lanes;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.LaneDials;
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

  public Lane {
    sections = List.copyOf(sections);
  }

  /** The line across its start. */
  public LaneStation start() {
    return new LaneStation(
        at,
        dials.get(LaneDials.ANGLE),
        dials.get(LaneDials.LEVEL),
        dials.get(LaneDials.WIDTH),
        0,
        0);
  }

  public boolean endsInGreen() {
    return !sections.isEmpty() && sections.get(sections.size() - 1).kind() == SectionKind.GREEN;
  }

  /** The same lane, as it lies on a map that is turned. */
  public Lane turned(Orientation orientation, TileMap map) {
    return new Lane(
        name,
        orientation.of(at, map),
        orientation.of(dials, LaneDials.ANGLE),
        orientation.mirrored() ? sections.stream().map(Section::mirrored).toList() : sections);
  }
}
