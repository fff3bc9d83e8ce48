package dev.puttsmith.dsl;

import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.game.Player;

/** Writes the declaration of a player, on one line. */
public final class PlayerText {
  private PlayerText() {}

  public static String of(Player player) {
    return "player %s { aim %s speed %s%% timing %s }"
        .formatted(
            player.name(),
            LiteralSyntax.rounded(player.aim()),
            LiteralSyntax.rounded(100 * player.speed()),
            LiteralSyntax.rounded(player.timing()));
  }
}
