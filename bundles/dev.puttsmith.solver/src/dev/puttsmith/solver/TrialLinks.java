package dev.puttsmith.solver;

import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Scene;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.Surface;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Finds by trial shots the ways that no map of squares shows: over a gap, or under a bridge. */
record TrialLinks(Lies lies, Distances distances, Crew crew, double tile) {
  private static final int JUMP_HEADINGS = 5;
  private static final int JUMP_POWERS = 8;
  private static final double DEGREES_A_HEADING = 18;

  /** Rounds of shots from the squares of contoured ground that seem cut off, and their sizes. */
  private static final int ROUNDS = 3;

  private static final int SHOTS = 40;
  private static final int MOST_SQUARES = 400;

  /** It plays about so many shots at most. */
  void addAll(long shots) {
    Scene scene = lies.scene;
    List<Facet> ramps =
        scene.layout().facets().stream().filter(facet -> facet.surface() == Surface.RAMP).toList();
    add(crew.map(ramps, this::jumpsFrom));
    for (int round = 0; scene.layout().contoured() && round < ROUNDS; round++) {
      add(crew.map(someCutOff(shots / ROUNDS / SHOTS), this::shotsFrom));
    }
  }

  private void add(List<List<Distances.Link>> found) {
    found.forEach(links -> links.forEach(distances::add));
    distances.measure();
  }

  /** Tries a fan of shots up a ramp from just below it. */
  private List<Distances.Link> jumpsFrom(Facet ramp, Range range, SplittableRandom random) {
    double uphill = Trig.bearing(ramp.slopeX(), ramp.slopeY());
    Point from = ramp.middle().towards(uphill, -tile, 0);
    List<Distances.Link> links = new ArrayList<>();
    range.address(from);
    for (int i = 0; i < JUMP_HEADINGS * JUMP_POWERS && lies.scene.onCourse(from); i++) {
      double angle = uphill + (i % JUMP_HEADINGS - JUMP_HEADINGS / 2) * DEGREES_A_HEADING;
      double speed = lies.scene.profile().speedAt((i / JUMP_HEADINGS + 1.0) / JUMP_POWERS);
      if (range.play(angle, speed, i) != Range.LOST) {
        lies.scene.play(new Shot(from, angle, speed, i)).events().stream()
            .filter(event -> event.kind() == ShotEvent.Kind.LAND)
            .findFirst()
            .map(ShotEvent::at)
            .ifPresent(
                landing ->
                    links.add(
                        new Distances.Link(
                            lies.squareOf(from),
                            lies.squareOf(landing),
                            from.distanceTo(landing) + tile)));
      }
    }
    return links;
  }

  private List<Integer> someCutOff(long affordable) {
    int[] cutOff =
        IntStream.range(0, lies.size())
            .filter(square -> lies.isPlayable(square) && !distances.leadsToCup(square))
            .toArray();
    int step = 1 + cutOff.length / (int) Math.min(MOST_SQUARES, 1 + affordable);
    return IntStream.iterate(0, i -> i < cutOff.length, i -> i + step)
        .mapToObj(i -> cutOff[i])
        .toList();
  }

  private List<Distances.Link> shotsFrom(int square, Range range, SplittableRandom random) {
    List<Distances.Link> links = new ArrayList<>();
    range.address(lies.placeOf(square));
    for (int shot = 0; shot < SHOTS; shot++) {
      double speed = lies.scene.profile().speedAt((shot + 1.0) / SHOTS);
      if (range.play(360 * random.nextDouble(), speed, shot / Math.PI) != Range.LOST) {
        links.add(new Distances.Link(square, lies.squareOf(range.lie()), range.travelled()));
      }
    }
    return links;
  }
}
