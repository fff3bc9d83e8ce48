package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.sites.Hillside;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.game.sites.Plat;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.mesh.Box;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Rotation;
import dev.puttsmith.mesh.Vector;
import java.util.List;

/**
 * All that is seen of a course on its site, in metres. The site's top left corner is the origin.
 *
 * @param holes in the order of play
 * @param theme that of its first hole
 */
public record SiteModel(Hillside hillside, Landscape landscape, List<Stand> holes, Theme theme) {
  /**
   * A hole on the site.
   *
   * @param model without a garden, and in the hole's own unit
   * @param pose which takes the model to its berth, and to metres
   */
  public record Stand(Plat plat, HoleModel model, Pose pose) {
    static Stand of(Plat plat) {
      Hole hole = plat.hole();
      PlacedHole placed = plat.placed();
      return new Stand(
          plat,
          HoleModel.alone(hole),
          new Pose(
              Vector.of(placed.berth().at(), placed.level()),
              Rotation.heading(placed.heading()),
              hole.tileMetres() / hole.scale()));
    }

    public Hole hole() {
      return plat.hole();
    }
  }

  public SiteModel {
    holes = List.copyOf(holes);
  }

  /** A course without a site gets a level one, with its holes in rows. */
  public static SiteModel of(Course course) {
    Hillside hillside = Hillside.of(course);
    Theme theme = course.holes().isEmpty() ? Theme.TOY : course.holes().get(0).theme();
    return new SiteModel(
        hillside,
        Landscape.of(hillside, theme),
        hillside.plats().stream().map(Stand::of).toList(),
        theme);
  }

  /** From the foot of the hillside to the tops of its trees. */
  public Box bounds() {
    return landscape.bounds();
  }
}
