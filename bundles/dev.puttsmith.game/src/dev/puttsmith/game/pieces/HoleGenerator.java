package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.ParGoals;
import dev.puttsmith.game.SeededRandom;
import dev.puttsmith.game.StageDials;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * Makes the holes of a recipe. The same seed and number give the same hole on every runtime. Keep
 * one for many holes; any number of threads may share it.
 */
public final class HoleGenerator {
  private static final int ROUTE = 1;
  private static final int SCATTER = 2;

  private final HoleRecipe recipe;
  private final PieceLibrary library;

  public HoleGenerator(HoleRecipe recipe) {
    this.recipe = recipe;
    List<Piece> usable = new ArrayList<>();
    for (Piece piece : recipe.pieces()) {
      if (piece.side() == recipe.side() && PieceCheck.isWellFormed(piece)) {
        usable.add(piece.withBody(played(piece.body())));
      }
    }
    library = new PieceLibrary(usable);
  }

  /** Folds a seed of any size into the range that counts; one within that range stays as it is. */
  public static int foldSeed(long seed) {
    return (int) seed + (int) ((seed - (int) seed) >> 32) * 0x9e3779b9;
  }

  /** The recipe's pieces of the right size, as its holes hold them: for laying them by hand. */
  public PieceLibrary library() {
    return library;
  }

  /**
   * The hole with this number, counted from 1.
   *
   * @throws NoHoleException if the pieces cannot make one, which is then so for every seed
   */
  public GeneratedHole generate(int seed, int number) {
    return complete(arrange(seed, number), seed, number);
  }

  /**
   * Only the pieces of that hole, which is much quicker.
   *
   * @throws NoHoleException as {@link #generate} does
   */
  public PieceArrangement arrange(int seed, int number) {
    return new PieceRouteSearch(recipe, library, number, SeededRandom.of(seed, number, ROUTE))
        .find();
  }

  /**
   * Scatters devices on pieces that are laid already, and estimates par.
   *
   * @throws NoHoleException if no way leads from a tee to a cup
   */
  public GeneratedHole complete(PieceArrangement arrangement, int seed, int number) {
    GeneratedHole furnished = completeWithoutPar(arrangement, seed, number);
    Hole hole = furnished.hole();
    return new GeneratedHole(
        arrangement, furnished.scattered(), hole.withPar(OptionalInt.of(ParEstimator.of(hole))));
  }

  /** As {@link #complete}, but without the par, which takes most of the time. */
  public GeneratedHole completeWithoutPar(PieceArrangement arrangement, int seed, int number) {
    Hole bare = played(arrangement.toHole("Hole" + number)).withTitle(titleOf(arrangement));
    PathFinder pathFinder = new PathFinder(bare);
    if (!pathFinder.joinsTeeToCup()) {
      throw new NoHoleException("No way leads from a tee to a cup");
    }
    List<Device> choices = new ArrayList<>();
    recipe.scatter().forEach(preset -> choices.add(preset.device()));
    List<Device> scattered =
        new DeviceScatterer(arrangement, bare, pathFinder, SeededRandom.of(seed, number, SCATTER))
            .place(allowed(choices), recipe.stageOf(number).dials().count(StageDials.DEVICES));
    List<Device> devices = new ArrayList<>(bare.devices());
    devices.addAll(scattered);
    return new GeneratedHole(arrangement, scattered, bare.withDevices(devices));
  }

  /** Under the recipe's physics, theme and audience, with only the devices that it allows. */
  private Hole played(Hole hole) {
    return hole.withPhysics(recipe.physics())
        .withTileMetres(recipe.tileMetres())
        .withTheme(recipe.theme())
        .withGoals(ParGoals.of(recipe.audience()))
        .withDevices(allowed(hole.devices()));
  }

  /** Banks, areas and doors are the walls and the ground of their piece, and always stay. */
  private List<Device> allowed(List<Device> devices) {
    List<Device> allowed = new ArrayList<>(devices);
    allowed.removeIf(
        device ->
            !recipe.blocking()
                && device.blocks()
                && (device instanceof Gate || device instanceof Gadget));
    return allowed;
  }

  /** Such as "Porch to Island Green". */
  private static String titleOf(PieceArrangement arrangement) {
    String start = "";
    String finish = "";
    for (Cell slot : arrangement.filled()) {
      Piece piece = arrangement.at(slot).orElseThrow().piece();
      if (piece.role() == PieceRole.START) {
        start = piece.body().title();
      } else if (piece.role() == PieceRole.FINISH) {
        finish = piece.body().title();
      }
    }
    return start + " to " + finish;
  }
}
