package dev.puttsmith.mesh;

import dev.puttsmith.game.Hole;
import java.util.ArrayList;
import java.util.List;

/**
 * All that is seen of a hole without a ball on it. Any map has one, even without a tee or a cup.
 *
 * @param parts the course and its garden, what covers most first
 * @param flags one for each cup; they are apart because they rise when the ball drops
 * @param course what a camera should keep in view
 * @param garden what the sun must reach
 * @param tile the side of a tile
 */
public record HoleModel(List<Part> parts, List<Part> flags, Box course, Box garden, double tile) {
  public HoleModel {
    parts = List.copyOf(parts);
    flags = List.copyOf(flags);
  }

  public static HoleModel of(Hole hole) {
    return new Assembly(new Plot(hole)).model();
  }

  /** Everything at this time on the clock, with the flags so far above their cups. */
  public List<Prop> at(double time, double flagLift) {
    List<Prop> props = new ArrayList<>();
    for (Part flag : flags) {
      props.add(new Prop(flag.mesh(), flag.motion().poseAt(time).raised(flagLift)));
    }
    for (Part part : parts) {
      props.add(part.at(time));
    }
    return props;
  }

  /** What is solid and stays in its place, so that its shadow need be drawn only once. */
  public List<Prop> shadowCasters() {
    List<Prop> casters = new ArrayList<>();
    for (List<Part> group : List.of(flags, parts)) {
      for (Part part : group) {
        if (part.mesh().material().solid() && !(part.motion() instanceof Motion.Slide)) {
          casters.add(part.at(0));
        }
      }
    }
    return casters;
  }
}
