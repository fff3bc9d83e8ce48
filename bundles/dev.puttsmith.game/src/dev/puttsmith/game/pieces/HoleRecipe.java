package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.PhysicsProfile;
import java.util.List;

/**
 * All that is needed to generate the holes of a run.
 *
 * @param side tiles along the side of a piece; pieces of another size are not used
 * @param stages the first that holds a hole's number applies; with none, any piece will do
 * @param scatter the devices to choose from
 * @param blocking whether devices that shut the way for a time may appear
 */
public record HoleRecipe(
    List<Piece> pieces,
    int columns,
    int rows,
    int side,
    List<Stage> stages,
    List<Preset> scatter,
    boolean blocking,
    PhysicsProfile physics,
    double tileMetres,
    Theme theme,
    Player audience) {
  /** For the regular player. */
  public HoleRecipe(
      List<Piece> pieces,
      int columns,
      int rows,
      int side,
      List<Stage> stages,
      List<Preset> scatter,
      boolean blocking,
      PhysicsProfile physics,
      double tileMetres,
      Theme theme) {
    this(
        pieces,
        columns,
        rows,
        side,
        stages,
        scatter,
        blocking,
        physics,
        tileMetres,
        theme,
        Player.REGULAR);
  }

  public HoleRecipe {
    pieces = List.copyOf(pieces);
    stages = List.copyOf(stages);
    scatter = List.copyOf(scatter);
  }

  /** The stage of the hole with this number, counted from 1. */
  public Stage stageOf(int number) {
    for (Stage stage : stages) {
      if (stage.from() <= number && number <= stage.to()) {
        return stage;
      }
    }
    return new Stage(number, number, List.of(), Dials.NONE);
  }
}
