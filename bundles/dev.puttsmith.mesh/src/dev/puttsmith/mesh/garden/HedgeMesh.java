package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.MeshOutline;
import dev.puttsmith.mesh.Vector3;
import java.util.List;

/** Clipped hedges. */
record HedgeMesh(LandscapeBuilder landscape) {
  void hedge(Feature hedge) {
    OrganicShapes shapes = landscape.shapes("hedges", hedge);
    Colour colour =
        switch (hedge.look()) {
          case "yew" -> GardenColours.DARK_LEAF;
          case "beech" -> GardenColours.COPPER;
          default -> GardenColours.LEAF;
        };
    double half = hedge.get(Feature.WIDTH) / 2;
    double height = Math.max(0.1, hedge.get(Feature.HEIGHT));
    for (int leg = 1; leg < hedge.points().size(); leg++) {
      List<LineSample> marks = LineSample.along(hedge.points().subList(leg - 1, leg + 1), 0.25);
      MeshOutline before = null;
      for (int i = 0; i < marks.size(); i++) {
        double beyond = i == 0 ? -0.8 * half : i == marks.size() - 1 ? 0.8 * half : 0;
        LineSample mark = marks.get(i);
        MeshOutline section =
            section(
                new LineSample(mark.at().towards(mark.heading(), beyond, 0), mark.heading()),
                half,
                height);
        shapes
            .meshBuilder()
            .twoSidedFace(
                colour.times(0.75),
                beyond == 0 ? new Vector3[0] : section.corners().toArray(new Vector3[0]));
        if (before != null) {
          shapes.meshBuilder().loft(colour.times(0.8), before, section);
          addLeaves(shapes, before, section, colour);
        }
        before = section;
      }
    }
  }

  private MeshOutline section(LineSample mark, double half, double height) {
    double top = landscape.at(mark.at()).y() + height;
    double bevel = 0.3 * Math.min(half, height);
    return new MeshOutline(
        List.of(
            landscape.at(mark.aside(-half)).raised(-0.05),
            Vector3.of(mark.aside(-half), top - bevel),
            Vector3.of(mark.aside(bevel - half), top),
            Vector3.of(mark.aside(half - bevel), top),
            Vector3.of(mark.aside(half), top - bevel),
            landscape.at(mark.aside(half)).raised(-0.05)));
  }

  private static void addLeaves(
      OrganicShapes shapes, MeshOutline from, MeshOutline to, Colour colour) {
    for (int side = 0; side < from.size() - 1; side++) {
      Vector3 up = from.corner(side + 1).minus(from.corner(side));
      Vector3 along = to.corner(side).minus(from.corner(side));
      Vector3 out = up.cross(along);
      for (int i = 0; i < Math.min(60, 170 * out.length()); i++) {
        Vector3 place =
            from.corner(side)
                .plus(up.times(shapes.random().between(0, 1)))
                .plus(along.times(shapes.random().between(0, 1)));
        Vector3 facing = out.unit().plus(shapes.anyWay().times(0.4)).raised(0.2).unit();
        shapes.leaf(
            place.plus(out.unit().times(0.012)),
            facing,
            0.036,
            colour.times(shapes.random().between(0.85, 1.2)));
      }
    }
  }
}
