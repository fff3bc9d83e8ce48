package dev.puttsmith.solver;

import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.PlatformFixture;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Position;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.Surface;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Finds by trial shots the ways that no map of squares shows: over a gap, or under a bridge. */
record ShotLinkFinder(
    LieGrid lieGrid, DistanceMap distances, SolverThreads solverThreads, double tile) {
  private static final int JUMP_HEADINGS = 5;
  private static final int JUMP_POWERS = 8;
  private static final double DEGREES_A_HEADING = 18;

  /** Rounds of shots from the squares that seem cut off, and their sizes. */
  private static final int ROUNDS = 3;

  private static final int SHOTS = 40;
  private static final int MOST_SQUARES = 400;

  /** It plays about so many shots at most. */
  void addAll(long shots) {
    PhysicsScene scene = lieGrid.scene;
    List<Facet> ramps =
        scene.layout().facets().stream().filter(facet -> facet.surface() == Surface.RAMP).toList();
    for (String state : lieGrid.states.reached()) {
      add(solverThreads.map(ramps, (ramp, sampler, random) -> jumpsFrom(ramp, state, sampler)));
    }
    for (int round = 0; hidesWays(scene) && round < ROUNDS; round++) {
      add(solverThreads.map(someCutOff(shots / ROUNDS / SHOTS), this::shotsFrom));
    }
  }

  /** A door that a timer opens is shut in every state, and yet a shot gets through. */
  private static boolean hidesWays(PhysicsScene scene) {
    return scene.layout().contoured()
        || !scene.barriers().isEmpty()
        || !scene.layout().all(PlatformFixture.class).isEmpty();
  }

  private void add(List<List<DistanceMap.Link>> found) {
    found.forEach(links -> links.forEach(distances::add));
    distances.measure();
  }

  /** Tries a fan of shots up a ramp from just below it. */
  private List<DistanceMap.Link> jumpsFrom(Facet ramp, String state, ShotSampler sampler) {
    double uphill = Trig.bearing(ramp.slopeX(), ramp.slopeY());
    Point from = ramp.middle().towards(uphill, -tile, 0);
    List<DistanceMap.Link> links = new ArrayList<>();
    sampler.setStart(new Position(from, state));
    for (int i = 0; i < JUMP_HEADINGS * JUMP_POWERS && lieGrid.scene.onCourse(from); i++) {
      double angle = uphill + (i % JUMP_HEADINGS - JUMP_HEADINGS / 2) * DEGREES_A_HEADING;
      double speed = lieGrid.scene.profile().speedAt((i / JUMP_HEADINGS + 1.0) / JUMP_POWERS);
      if (sampler.play(angle, speed, i) != ShotSampler.LOST) {
        lieGrid.scene.play(new Shot(from, angle, speed, i, state)).events().stream()
            .filter(event -> event.kind() == ShotEvent.Kind.LAND)
            .findFirst()
            .map(ShotEvent::at)
            .ifPresent(
                landing ->
                    links.add(
                        new DistanceMap.Link(
                            lieGrid.squareOf(new Position(from, state)),
                            lieGrid.squareOf(new Position(landing, state)),
                            from.distanceTo(landing) + tile)));
      }
    }
    return links;
  }

  private List<Integer> someCutOff(long affordable) {
    int[] cutOff =
        IntStream.range(0, lieGrid.size())
            .filter(square -> lieGrid.isPlayable(square) && !distances.leadsToCup(square))
            .toArray();
    int step = 1 + cutOff.length / (int) Math.min(MOST_SQUARES, 1 + affordable);
    return IntStream.iterate(0, i -> i < cutOff.length, i -> i + step)
        .mapToObj(i -> cutOff[i])
        .toList();
  }

  private List<DistanceMap.Link> shotsFrom(
      int square, ShotSampler sampler, SplittableRandom random) {
    List<DistanceMap.Link> links = new ArrayList<>();
    sampler.setStart(lieGrid.placeOf(square));
    for (int shot = 0; shot < SHOTS; shot++) {
      double speed = lieGrid.scene.profile().speedAt((shot + 1.0) / SHOTS);
      if (sampler.play(360 * random.nextDouble(), speed, shot / Math.PI) != ShotSampler.LOST) {
        links.add(
            new DistanceMap.Link(square, lieGrid.squareOf(sampler.next()), sampler.travelled()));
      }
    }
    return links;
  }
}
