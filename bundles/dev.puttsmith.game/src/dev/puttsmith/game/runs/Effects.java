package dev.puttsmith.game.runs;

import dev.puttsmith.game.Dial;
import java.util.List;

/** What golfers, clubs and artifacts change. Each stands at "no change" unless it is stated. */
public final class Effects {
  public static final Dial CUP =
      new Dial("cup", Dial.Kind.RATIO, 0.25, 4, 1, "Multiplies the cup's radius");
  public static final List<Dial> ALL = List.of(CUP);

  private Effects() {}
}
