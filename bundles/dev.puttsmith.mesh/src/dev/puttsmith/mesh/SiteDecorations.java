package dev.puttsmith.mesh;

import dev.puttsmith.game.DecorationDials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.sites.HoleFootprint;
import dev.puttsmith.game.sites.SiteTerrain;
import dev.puttsmith.game.themes.Decoration;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The decorations that are a designer's own art, on a site. Each stands once, beside all the holes
 * as it otherwise stands beside one, where it would be in the next hole's way.
 */
public final class SiteDecorations {
  /** In tiles, from a hole's ground to the outside of its rails. */
  private static final double RAIL = 0.26;

  private record Placed(Decoration decoration, Hole hole, Point at, double scale) {}

  private final List<Placed> placed = new ArrayList<>();

  public SiteDecorations(List<HoleFootprint> footprints) {
    Map<Decoration, Hole> owners = new LinkedHashMap<>();
    for (HoleFootprint holeFootprint : footprints) {

      if (HoleModelBuilder.standsOnTheLawn(holeFootprint.hole())) {
        holeFootprint.hole().theme().decorations().stream()
            .filter(decoration -> decoration.art().isPresent())
            .forEach(decoration -> owners.putIfAbsent(decoration, holeFootprint.hole()));
      }
    }
    Optional<Bounds> holes =
        footprints.stream()
            .flatMap(holeFootprint -> holeFootprint.bounds().stream())
            .reduce(Bounds::with);
    holes.ifPresent(all -> owners.forEach((decoration, hole) -> place(decoration, hole, all)));
  }

  /** The ground that they need, in metres. */
  public List<Bounds> room() {
    return placed.stream()
        .map(
            each ->
                Bounds.around(List.of(each.at))
                    .grown(each.scale * (DecorationMesh.radiusOf(each.decoration) + 0.3)))
        .toList();
  }

  public List<ModelPart> partsOn(SiteTerrain terrain) {
    ModelPartCollector collector = new ModelPartCollector();
    for (int i = 0; i < placed.size(); i++) {
      Placed each = placed.get(i);
      Pose pose =
          new Pose(
              Vector3.of(each.at, terrain.heightAt(each.at)),
              DecorationMesh.facingOf(each.decoration),
              each.scale);
      new DecorationMesh(new ThemeMeshColours(each.hole.theme()), collector)
          .build(each.decoration, pose, collector.layers().matte(), i + 1);
    }
    return collector.parts().stream()
        .filter(part -> part.mesh().placeholder().isPresent())
        .map(part -> new ModelPart("decorations-" + part.name(), part.mesh(), part.motion()))
        .toList();
  }

  private void place(Decoration decoration, Hole hole, Bounds holes) {
    double tile = hole.tileMetres();
    Bounds rails = holes.grown(RAIL * tile);
    Point middle = new Point(rails.left(), rails.top()).plus(rails.width() / 2, rails.height() / 2);
    double reach = middle.distanceTo(new Point(rails.left(), rails.top()));
    double scale =
        tile
            * ToyGardenBuilder.unitFor(reach / tile)
            * decoration.dials().get(DecorationDials.SIZE);
    double gap =
        Math.max(
            scale * DecorationMesh.radiusOf(decoration),
            tile * decoration.dials().get(DecorationDials.DISTANCE));
    double bearing = decoration.dials().get(DecorationDials.ANGLE);
    double away =
        Math.min(
            (rails.width() / 2 + gap) / Math.abs(Trig.sinDegrees(bearing)),
            (rails.height() / 2 + gap) / Math.abs(Trig.cosDegrees(bearing)));
    placed.add(new Placed(decoration, hole, middle.towards(bearing, away, 0), scale));
  }
}
