package dev.puttsmith.game.sites;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import java.util.List;

/**
 * A hillside, in metres from its top left corner.
 *
 * @param dials of {@link #DIALS}
 */
public record Site(Dials dials, List<Berth> berths, List<Feature> features) {
  public static final Dial WIDTH =
      new Dial("width", Dial.Kind.LENGTH, 1, 1000, 15, "From left to right");
  public static final Dial DEPTH =
      new Dial("depth", Dial.Kind.LENGTH, 1, 1000, 10, "From top to bottom");
  public static final List<Dial> DIALS = List.of(WIDTH, DEPTH);

  public Site {
    berths = List.copyOf(berths);
    features = List.copyOf(features);
  }
}
