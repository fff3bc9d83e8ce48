package dev.puttsmith.mesh;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.game.themes.ThemeColour;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/**
 * All that is seen of a hole without a ball on it. Any map has one, even without a tee or a cup.
 * Parts that look alike share one {@link Mesh}, so that a renderer can draw them as instances.
 *
 * @param parts the course and its garden, what covers most first
 * @param flags one for each cup; they are apart because they rise when the ball drops
 * @param pickups one for each pickup, in the order of the hole's devices; they are apart because
 *     they go when they are taken
 * @param barriers one for each of the scene's
 * @param course what a camera should keep in view
 * @param garden what the sun must reach
 * @param tile the side of a tile
 * @param ball the one to play it with
 */
public record HoleModel(
    List<ModelPart> parts,
    List<ModelPart> flags,
    List<ModelPart> pickups,
    List<BarrierPart> barriers,
    BoundingBox course,
    BoundingBox garden,
    double tile,
    Theme theme,
    BallMesh ball) {
  public HoleModel {
    parts = List.copyOf(parts);
    flags = List.copyOf(flags);
    pickups = List.copyOf(pickups);
    barriers = List.copyOf(barriers);
  }

  /** In its own garden, whose signs may need the typeface. */
  public static HoleModel of(Hole hole, Typeface typeface) {
    HoleModelBuilder builder = new HoleModelBuilder(new HoleDimensions(hole)).wholeHole();
    HoleSurroundings garden = builder.surroundings(typeface);
    return builder.model(builder.parts(), garden);
  }

  /** Without any garden, to stand on a site. */
  public static HoleModel alone(Hole hole) {
    HoleDimensions dimensions = new HoleDimensions(hole);
    HoleModelBuilder builder = new HoleModelBuilder(dimensions).wholeHole();
    return builder.model(
        builder.parts(), new HoleSurroundings(List.of(), dimensions.boundsWithFlag()));
  }

  /** Its parts, flags, pickups and barriers, as the hole starts. */
  public List<ModelPart> allParts() {
    List<ModelPart> all = new ArrayList<>(parts);
    all.addAll(flags);
    all.addAll(pickups);
    barriers.forEach(barrier -> barrier.sunkBy(barrier.sunkAt(0)).ifPresent(all::add));
    return all;
  }

  /** The top of the sky. */
  public Colour sky() {
    return Colour.of(theme.colour(ThemeColour.SKY));
  }

  /** The bottom of the sky, and the fog. */
  public Colour haze() {
    return Colour.of(theme.colour(ThemeColour.HORIZON));
  }

  /** Everything at this time on the clock, with the flags so far above their cups. */
  public List<PosedMesh> at(double time, double flagLift) {
    return at(time, flagLift, pickup -> false, barrier -> barriers.get(barrier).sunkAt(0));
  }

  /**
   * The same without the pickups that are taken, which are counted from 0 as in the list, and with
   * each barrier so far sunk.
   */
  public List<PosedMesh> at(
      double time, double flagLift, IntPredicate taken, IntToDoubleFunction sunk) {
    List<PosedMesh> props = new ArrayList<>();
    for (int i = 0; i < barriers.size(); i++) {
      barriers.get(i).sunkBy(sunk.applyAsDouble(i)).ifPresent(part -> props.add(part.at(time)));
    }
    for (ModelPart flag : flags) {
      props.add(new PosedMesh(flag.mesh(), flag.motion().poseAt(time).raised(flagLift)));
    }
    for (int i = 0; i < pickups.size(); i++) {
      if (!taken.test(i)) {
        props.add(pickups.get(i).at(time));
      }
    }
    for (ModelPart part : parts) {
      props.add(part.at(time));
    }
    return props;
  }

  /** What is solid and stays in its place, so that its shadow need be drawn only once. */
  public List<PosedMesh> shadowCasters() {
    List<PosedMesh> casters = new ArrayList<>();
    for (List<ModelPart> group : List.of(flags, parts)) {
      for (ModelPart part : group) {
        boolean stays =
            part.motion() instanceof PartMotion.Still || part.motion() instanceof PartMotion.Sway;
        if (part.mesh().material().solid() && stays) {
          casters.add(part.at(0));
        }
      }
    }
    return casters;
  }
}
