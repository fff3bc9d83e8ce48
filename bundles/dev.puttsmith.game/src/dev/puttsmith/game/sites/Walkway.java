package dev.puttsmith.game.sites;

import dev.puttsmith.game.PathDials;
import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** A path or a flight of steps that is built to stated levels, and falls evenly along its line. */
public record Walkway(FeatureRegion region, double level, double drop) {
  private static final double PATCH_LENGTH = 0.25;
  private static final double RISER = 0.11;

  /** Empty for another kind of feature, and for one that follows the ground. */
  public static Optional<Walkway> of(Feature feature) {
    boolean built =
        (feature.kind() == FeatureKind.PATH || feature.kind() == FeatureKind.STEPS)
            && feature.dials().states(PathDials.LEVEL);
    return built
        ? Optional.of(
            new Walkway(
                FeatureRegion.of(feature),
                feature.get(PathDials.LEVEL),
                feature.get(PathDials.DROP)))
        : Optional.empty();
  }

  /** The height of a path, of steps or of a terrace at each place of it. */
  public static ToDoubleFunction<Point> surfaceOf(Feature feature, SiteTerrain terrain) {
    Optional<Walkway> built = of(feature);
    return built.isPresent() ? built.get()::levelAt : terrain::heightAt;
  }

  /** Those of a flight of steps: low ones, unless that would make its treads too short. */
  public static int risersOf(Feature steps, SiteTerrain terrain) {
    ToDoubleFunction<Point> surface = surfaceOf(steps, terrain);
    double run = steps.points().get(0).distanceTo(steps.points().get(1));
    double rise =
        Math.abs(
            surface.applyAsDouble(steps.points().get(0))
                - surface.applyAsDouble(steps.points().get(1)));
    return Math.max(2, (int) Math.min(run / 0.14, Math.max(run / 0.4, rise / RISER) + 0.5));
  }

  /** The face of the stonework that carries its sides where they are above the ground. */
  public double wallingOn(SiteTerrain terrain) {
    double area = 0;
    for (HoleFootprint.Patch patch : patches()) {
      for (int side : new int[] {1, 3}) {
        Segment edge = Segment.around(patch.outline()).get(side);
        area +=
            edge.length()
                * Math.max(
                    0, patch.plane().heightAt(edge.middle()) - terrain.heightAt(edge.middle()));
      }
    }
    return area;
  }

  public double levelAt(Point place) {
    return level - drop * region.shareAt(place);
  }

  /** Its surface, which the ground must meet as it meets a hole's. */
  List<HoleFootprint.Patch> patches() {
    List<HoleFootprint.Patch> patches = new ArrayList<>();
    List<Point> line = region.stepped(PATCH_LENGTH);
    for (int i = 1; i < line.size(); i++) {
      Point from = line.get(i - 1);
      double length = from.distanceTo(line.get(i));
      double heading = from.angleTo(line.get(i));
      patches.add(
          new HoleFootprint.Patch(
              from.oblong(heading, 0, length, -region.reach(), region.reach()),
              GroundPlane.rising(from, levelAt(from), heading, -drop / region.length()),
              LaneFinish.TURF));
    }
    return patches;
  }
}
