package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.sites.HoleFootprint;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.game.sites.SiteTerrain;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.mesh.BallMesh;
import dev.puttsmith.mesh.BoundingBox;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.ModelPart;
import dev.puttsmith.mesh.PartMotion;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Rotation;
import dev.puttsmith.mesh.SiteDecorations;
import dev.puttsmith.mesh.Typeface;
import dev.puttsmith.mesh.Vector3;
import java.util.ArrayList;
import java.util.List;

/**
 * All that is seen of a course on its site, in metres. The site's top left corner is the origin.
 *
 * @param holes in the order of play
 * @param theme that of its first hole
 */
public record SiteModel(
    SiteTerrain terrain, LandscapeModel landscape, List<SitedHole> holes, Theme theme) {
  /** What stands for a tile, by which a renderer sizes ripples and shadows. */
  private static final double GRAIN = 0.5;

  /**
   * A hole on the site.
   *
   * @param model without a garden, and in the hole's own unit
   * @param pose which takes the model to its place on the site, and to metres
   */
  public record SitedHole(HoleFootprint holeFootprint, HoleModel model, Pose pose) {
    static SitedHole of(HoleFootprint holeFootprint) {
      Hole hole = holeFootprint.hole();
      PlacedHole placed = holeFootprint.placed();
      return new SitedHole(
          holeFootprint,
          HoleModel.alone(hole),
          new Pose(
              Vector3.of(placed.placement().at(), placed.level()),
              Rotation.heading(placed.heading()),
              hole.tileMetres() / hole.scale()));
    }

    public Hole hole() {
      return holeFootprint.hole();
    }
  }

  public SiteModel {
    holes = List.copyOf(holes);
  }

  /** A course without a site gets a level one, with its holes in rows. */
  public static SiteModel of(Course course, Typeface typeface, LandscapeModel.Use use) {
    SiteTerrain bare = SiteTerrain.of(course);
    SiteDecorations decorations = new SiteDecorations(bare.holeFootprints());
    SiteTerrain terrain =
        decorations.room().isEmpty() ? bare : SiteTerrain.of(course, decorations.room());
    Theme theme = course.holes().isEmpty() ? Theme.TOY : course.holes().get(0).theme();
    return new SiteModel(
        terrain,
        LandscapeModel.of(terrain, theme, typeface, use)
            .with("decorations", decorations.partsOn(terrain)),
        terrain.holeFootprints().stream().map(SitedHole::of).toList(),
        theme);
  }

  /** As the model of one great hole, for a renderer of holes. Its middle level is at height 0. */
  public HoleModel asOne() {
    BoundingBox all = bounds();
    double middle = terrain.heightAt(all.centre().onMap());
    Pose lift = Pose.ORIGIN.raised(-middle);
    List<ModelPart> parts = new ArrayList<>();
    landscape.groups().forEach(group -> carry(group.parts(), "", lift, parts));
    for (SitedHole sited : holes) {
      HoleModel model = sited.model();
      for (List<ModelPart> own : List.of(model.allParts())) {
        carry(own, sited.hole().name() + "/", lift.carrying(sited.pose()), parts);
      }
    }
    BoundingBox lifted = new BoundingBox(lift.apply(all.least()), lift.apply(all.greatest()));
    BoundingBox inView =
        new BoundingBox(
            lifted.centre().towards(lifted.least(), 0.85),
            lifted.centre().towards(lifted.greatest(), 0.85));
    return new HoleModel(
        parts, List.of(), List.of(), List.of(), inView, lifted, GRAIN, theme, BallMesh.of(theme));
  }

  private static void carry(List<ModelPart> own, String prefix, Pose pose, List<ModelPart> into) {
    for (ModelPart part : own) {
      PartMotion motion =
          part.motion() instanceof PartMotion.Still still
              ? new PartMotion.Still(pose.carrying(still.pose()))
              : new PartMotion.Carried(pose, part.motion());
      into.add(new ModelPart(prefix + part.name(), part.mesh(), motion));
    }
  }

  /** From the foot of the hillside to the tops of its trees. */
  public BoundingBox bounds() {
    return landscape.bounds();
  }
}
