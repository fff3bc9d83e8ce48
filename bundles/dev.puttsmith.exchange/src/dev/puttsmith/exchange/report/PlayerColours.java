package dev.puttsmith.exchange.report;

import dev.puttsmith.game.Player;
import java.util.List;
import java.util.Map;

/** The colour that each player is known by, as 0xRRGGBB. All read on light and on dark. */
public final class PlayerColours {
  private static final Map<String, Integer> BUILT_IN =
      Map.of(
          Player.EXPERT.name(),
          0x3fa45b,
          Player.REGULAR.name(),
          0x3b8fe0,
          Player.CASUAL.name(),
          0xf59e2c,
          Player.NOVICE.name(),
          0xe0609b);
  private static final int[] OTHERS = {0x9b5de5, 0x19a9b8, 0xa58660};

  private PlayerColours() {}

  /**
   * The colour of one of the players in a picture.
   *
   * @param all the names of them all
   */
  public static int of(String name, List<String> all) {
    List<String> others = all.stream().filter(each -> !BUILT_IN.containsKey(each)).toList();
    return BUILT_IN.getOrDefault(name, OTHERS[Math.floorMod(others.indexOf(name), OTHERS.length)]);
  }
}
