package dev.puttsmith.solver;

import dev.puttsmith.physics.Shot;
import java.util.List;
import java.util.Optional;

/**
 * The shots from the tee that were seen to drop.
 *
 * @param tried how many shots were played
 * @param found how many of them dropped
 * @param aces those, or an even sample of them where they are thousands
 */
public record AceMap(long tried, int found, List<Shot> aces) {
  public static final AceMap NONE = new AceMap(0, 0, List.of());

  Optional<ShotRoute> route() {
    return aces.stream().findFirst().map(ace -> new ShotRoute(1, List.of(ace)));
  }
}
