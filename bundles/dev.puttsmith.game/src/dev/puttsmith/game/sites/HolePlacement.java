package dev.puttsmith.game.sites;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.physics.Point;
import java.util.List;

/**
 * Where a hole lies on a site.
 *
 * @param hole its name
 * @param at where its own (0, 0) is
 */
public record HolePlacement(String hole, Point at, Dials dials) {
  public static final Dial HEADING =
      new Dial("heading", Dial.Kind.DEGREES, -360, 360, 0, "How far it is turned clockwise");
  public static final Dial LEVEL =
      new Dial("level", Dial.Kind.LENGTH, -1000, 1000, 0, "Where its own height 0 is");
  public static final List<Dial> DIALS = List.of(HEADING, LEVEL);
}
