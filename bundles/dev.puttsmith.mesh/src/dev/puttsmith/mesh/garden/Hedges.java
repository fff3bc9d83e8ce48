package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Outline;
import dev.puttsmith.mesh.Vector;
import java.util.List;

/** Clipped hedges. */
record Hedges(Yard yard) {
  void hedge(Feature hedge) {
    Shapes shapes = yard.shapes("hedges", hedge);
    Colour colour =
        switch (hedge.look()) {
          case "yew" -> Tints.DARK_LEAF;
          case "beech" -> Tints.COPPER;
          default -> Tints.LEAF;
        };
    double half = hedge.get(Feature.WIDTH) / 2;
    double height = Math.max(0.1, hedge.get(Feature.HEIGHT));
    for (int leg = 1; leg < hedge.points().size(); leg++) {
      List<Mark> marks = Mark.along(hedge.points().subList(leg - 1, leg + 1), 0.25);
      Outline before = null;
      for (int i = 0; i < marks.size(); i++) {
        double beyond = i == 0 ? -0.8 * half : i == marks.size() - 1 ? 0.8 * half : 0;
        Mark mark = marks.get(i);
        Outline section =
            section(
                new Mark(mark.at().towards(mark.heading(), beyond, 0), mark.heading()),
                half,
                height);
        shapes
            .clay()
            .sheet(
                colour.times(0.75),
                beyond == 0 ? new Vector[0] : section.corners().toArray(new Vector[0]));
        if (before != null) {
          shapes.clay().skin(colour.times(0.8), before, section);
          clothe(shapes, before, section, colour);
        }
        before = section;
      }
    }
  }

  private Outline section(Mark mark, double half, double height) {
    double top = yard.at(mark.at()).y() + height;
    double bevel = 0.3 * Math.min(half, height);
    return new Outline(
        List.of(
            yard.at(mark.aside(-half)).raised(-0.05),
            Vector.of(mark.aside(-half), top - bevel),
            Vector.of(mark.aside(bevel - half), top),
            Vector.of(mark.aside(half - bevel), top),
            Vector.of(mark.aside(half), top - bevel),
            yard.at(mark.aside(half)).raised(-0.05)));
  }

  private static void clothe(Shapes shapes, Outline from, Outline to, Colour colour) {
    for (int side = 0; side < from.size() - 1; side++) {
      Vector up = from.corner(side + 1).minus(from.corner(side));
      Vector along = to.corner(side).minus(from.corner(side));
      Vector out = up.cross(along);
      for (int i = 0; i < Math.min(60, 170 * out.length()); i++) {
        Vector place =
            from.corner(side)
                .plus(up.times(shapes.dice().between(0, 1)))
                .plus(along.times(shapes.dice().between(0, 1)));
        Vector facing = out.unit().plus(shapes.anyWay().times(0.4)).raised(0.2).unit();
        shapes.leaf(
            place.plus(out.unit().times(0.012)),
            facing,
            0.036,
            colour.times(shapes.dice().between(0.85, 1.2)));
      }
    }
  }
}
