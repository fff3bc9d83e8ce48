package dev.puttsmith.game;

import java.util.List;

/**
 * A simulated player's accuracy. Each error is Gaussian, and given as its standard deviation.
 *
 * @param aim degrees
 * @param speed a share of the intended speed
 * @param timing seconds
 * @param judgement the share by which the first two grow with each rebound and portal of a shot
 */
public record Player(String name, double aim, double speed, double timing, double judgement) {
  public static final Player EXPERT = new Player("expert", 1, 0.04, 0.05);

  /** The player for whom par is set, unless a file names another. */
  public static final Player REGULAR = of("regular", Dials.NONE);

  public static final Player CASUAL = new Player("casual", 4, 0.15, 0.25);

  /** A file may define its own player of this name, which then takes its place. */
  public static final Player NOVICE = new Player("novice", 7, 0.25, 0.4);

  public static final List<Player> BUILT_IN = List.of(EXPERT, REGULAR, CASUAL, NOVICE);

  /** One who foresees every rebound. */
  public Player(String name, double aim, double speed, double timing) {
    this(name, aim, speed, timing, 0);
  }

  public static Player of(String name, Dials dials) {
    return new Player(
        name,
        dials.get(PlayerDials.AIM),
        dials.get(PlayerDials.SPEED),
        dials.get(PlayerDials.TIMING),
        dials.get(PlayerDials.JUDGEMENT));
  }

  public Dials dials() {
    return Dials.NONE
        .with(PlayerDials.AIM, aim)
        .with(PlayerDials.SPEED, speed)
        .with(PlayerDials.TIMING, timing)
        .with(PlayerDials.JUDGEMENT, judgement);
  }
}
