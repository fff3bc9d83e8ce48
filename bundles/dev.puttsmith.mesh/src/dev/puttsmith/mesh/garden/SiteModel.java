package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.sites.Hillside;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.game.sites.Plat;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.mesh.Ball;
import dev.puttsmith.mesh.Box;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.Motion;
import dev.puttsmith.mesh.Part;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Rotation;
import dev.puttsmith.mesh.SiteDecorations;
import dev.puttsmith.mesh.Typeface;
import dev.puttsmith.mesh.Vector;
import java.util.ArrayList;
import java.util.List;

/**
 * All that is seen of a course on its site, in metres. The site's top left corner is the origin.
 *
 * @param holes in the order of play
 * @param theme that of its first hole
 */
public record SiteModel(Hillside hillside, Landscape landscape, List<Stand> holes, Theme theme) {
  /** What stands for a tile, by which a renderer sizes ripples and shadows. */
  private static final double GRAIN = 0.5;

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
  public static SiteModel of(Course course, Typeface typeface) {
    Hillside bare = Hillside.of(course);
    SiteDecorations decorations = new SiteDecorations(bare.plats());
    Hillside hillside =
        decorations.room().isEmpty() ? bare : Hillside.of(course, decorations.room());
    Theme theme = course.holes().isEmpty() ? Theme.TOY : course.holes().get(0).theme();
    return new SiteModel(
        hillside,
        Landscape.of(hillside, theme, typeface).with("decorations", decorations.partsOn(hillside)),
        hillside.plats().stream().map(Stand::of).toList(),
        theme);
  }

  /** As the model of one great hole, for a renderer of holes. Its middle level is at height 0. */
  public HoleModel asOne() {
    Box all = bounds();
    double middle = hillside.heightAt(all.centre().onMap());
    Pose lift = Pose.ORIGIN.raised(-middle);
    List<Part> parts = new ArrayList<>();
    landscape.groups().forEach(group -> carry(group.parts(), "", lift, parts));
    for (Stand stand : holes) {
      HoleModel model = stand.model();
      for (List<Part> own : List.of(model.parts(), model.flags(), model.pickups())) {
        carry(own, stand.hole().name() + "/", lift.carrying(stand.pose()), parts);
      }
    }
    Box lifted = new Box(lift.apply(all.least()), lift.apply(all.greatest()));
    Box inView =
        new Box(
            lifted.centre().towards(lifted.least(), 0.85),
            lifted.centre().towards(lifted.greatest(), 0.85));
    return new HoleModel(parts, List.of(), List.of(), inView, lifted, GRAIN, theme, Ball.of(theme));
  }

  private static void carry(List<Part> own, String prefix, Pose pose, List<Part> into) {
    for (Part part : own) {
      Motion motion =
          part.motion() instanceof Motion.Still still
              ? new Motion.Still(pose.carrying(still.pose()))
              : new Motion.Carried(pose, part.motion());
      into.add(new Part(prefix + part.name(), part.mesh(), motion));
    }
  }

  /** From the foot of the hillside to the tops of its trees. */
  public Box bounds() {
    return landscape.bounds();
  }
}
