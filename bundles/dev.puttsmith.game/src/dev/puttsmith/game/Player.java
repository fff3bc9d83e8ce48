package dev.puttsmith.game;

import java.util.List;

/**
 * A simulated player's accuracy. Each error is Gaussian, and given as its standard deviation.
 *
 * @param aim degrees
 * @param speed a share of the intended speed
 * @param timing seconds
 */
public record Player(String name, double aim, double speed, double timing) {
  public static final Player EXPERT = new Player("expert", 1, 0.04, 0.05);

  /** The player for whom par is set. */
  public static final Player REGULAR =
      new Player(
          "regular",
          PlayerDials.AIM.standard(),
          PlayerDials.SPEED.standard(),
          PlayerDials.TIMING.standard());

  public static final Player CASUAL = new Player("casual", 4, 0.15, 0.25);
  public static final List<Player> BUILT_IN = List.of(EXPERT, REGULAR, CASUAL);
}
