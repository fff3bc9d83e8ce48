package dev.puttsmith.game.sites;

import dev.puttsmith.game.Dial;
import java.util.List;

/** What a course may hold itself to, in metres. Only what it states is checked. */
public final class Standards {
  public static final Dial MAX_WIDTH =
      new Dial("maxWidth", Dial.Kind.LENGTH, 1, 1000, 15, "The widest that its footprint may be");
  public static final List<Dial> DIALS = List.of(MAX_WIDTH);

  private Standards() {}
}
