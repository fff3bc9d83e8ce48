package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.Region;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Outline;
import dev.puttsmith.mesh.Vector;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Paths, terraces and steps. */
record Paths(Yard yard) {
  private static final double RISER = 0.11;
  private static final List<Colour> BRICKS =
      List.of(Colour.of(0xb0634a), Colour.of(0xa0573f), Colour.of(0xbd7656));
  private static final List<Colour> FLAGS =
      List.of(Colour.of(0xc9bfa6), Colour.of(0xb9b3a2), Colour.of(0xd1c3a0));

  void path(Feature path) {
    Shapes shapes = yard.shapes("paths", path);
    Region region = Region.of(path);
    double half = path.get(Feature.WIDTH) / 2;
    switch (path.look()) {
      case "brick" -> pave(shapes, Mark.along(region.line(), 0.1), half, 0.2, BRICKS);
      case "flagstone" -> pave(shapes, Mark.along(region.line(), 0.3), half, 0.36, FLAGS);
      case "bark" -> spread(shapes, region, Tints.OAK.times(0.75), Tints.OAK, 0.014);
      default -> spread(shapes, region, Tints.GRAVEL, Tints.SANDSTONE, 0.017);
    }
  }

  void terrace(Feature terrace) {
    Shapes shapes = yard.shapes("terraces", terrace);
    Region region = Region.of(terrace);
    if (terrace.look().equals("gravel")) {
      spread(shapes, region, Tints.GRAVEL, Tints.SANDSTONE, 0.006);
    } else if (terrace.look().equals("paving")) {
      yard.cover(shapes, region, Tints.GRAVEL.times(0.75), 0.006);
      for (Point middle : region.filled(0.3)) {
        List<Point> corners = new ArrayList<>(middle.oblong(0, -0.124, 0.124, -0.144, 0.144));
        Collections.reverse(corners);
        if (corners.stream().allMatch(corner -> region.distanceTo(corner) < 0.08)) {
          paver(shapes, corners, FLAGS);
        }
      }
    }
  }

  void steps(Feature steps) {
    Shapes shapes = yard.shapes("steps", steps);
    Masonry masonry =
        new Masonry(shapes, Masonry.Bond.valueOf(steps.look().toUpperCase(Locale.ROOT)));
    Vector one = yard.at(steps.points().get(0));
    Vector other = yard.at(steps.points().get(1));
    Vector low = one.y() < other.y() ? one : other;
    Vector high = low == one ? other : one;
    double run = low.onMap().distanceTo(high.onMap());
    int count =
        Math.max(
            2, (int) Math.min(run / 0.14, Math.max(run / 0.4, (high.y() - low.y()) / RISER) + 0.5));
    double heading = low.onMap().angleTo(high.onMap());
    double half = steps.get(Feature.WIDTH) / 2;
    for (int step = 0; step < count && run > 0; step++) {
      Point front = low.towards(high, step / (double) count).onMap();
      Vector back = low.towards(high, (step + 1.0) / count);
      Vector[] top = {
        Vector.of(front.towards(heading, 0, -half), back.y()),
            Vector.of(front.towards(heading, 0, half), back.y()),
        Vector.of(back.onMap().towards(heading, 0, half), back.y()),
            Vector.of(back.onMap().towards(heading, 0, -half), back.y())
      };
      for (int side : new int[] {3, 0, 1}) {
        masonry.face(top[side], top[(side + 1) % 4], yard.at(front).y() - 0.12);
      }
      masonry.slab(0.035, top);
    }
  }

  /** In rows across the path, with the joints of each against the middles of the next. */
  private void pave(
      Shapes shapes, List<Mark> marks, double half, double length, List<Colour> colours) {
    int across = Math.max(1, Math.min(20, (int) (2 * half / length + 0.5)));
    double joint = 0.004 + 0.012 * length;
    for (int row = 1; row < marks.size(); row++) {
      Mark before = marks.get(row - 1);
      Mark after = marks.get(row);
      Mark from = new Mark(before.at().towards(before.heading(), joint, 0), before.heading());
      Mark to = new Mark(after.at().towards(after.heading(), -joint, 0), after.heading());
      for (int i = 0; i < across + row % 2; i++) {
        double left = Math.max(-half, -half + 2 * half * (i - 0.5 * (row % 2)) / across) + joint;
        double right =
            Math.min(half, -half + 2 * half * (i + 1 - 0.5 * (row % 2)) / across) - joint;
        paver(
            shapes,
            List.of(from.aside(left), from.aside(right), to.aside(right), to.aside(left)),
            colours);
      }
    }
  }

  private void paver(Shapes shapes, List<Point> corners, List<Colour> colours) {
    if (corners.stream().allMatch(corner -> yard.isOpen(corner, -0.04))) {
      Outline top =
          new Outline(corners.stream().map(corner -> yard.at(corner).raised(0.03)).toList());
      Colour colour = shapes.varied(shapes.dice().oneOf(colours));
      shapes.clay().face(colour, top).skin(colour.times(0.7), top.raised(-0.04), top);
    }
  }

  /** Gravel or bark, inside an edging. */
  private void spread(Shapes shapes, Region region, Colour colour, Colour edging, double lift) {
    edge(shapes, yard.cover(shapes, region, colour, lift), edging);
    for (Point place : yard.sown(region, 0.09, shapes.dice())) {
      if (yard.isOpen(place, 0.03) && region.distanceTo(place) < -0.02) {
        Colour tint = colour.times(shapes.dice().between(0.78, 1.12));
        shapes.leaf(yard.at(place).raised(0.022), Vector.UP, 0.014, tint);
      }
    }
  }

  /** Setts along both sides, but not across another path. */
  private void edge(Shapes shapes, Drape drape, Colour colour) {
    for (Point place : drape.rim(0.085)) {
      if (yard.isOpen(place, 0.03) && yard.claims().count(Claims.PAVED, place) < 2) {
        shapes.boulder(yard.at(place), 0.05, 0.04, colour, colour);
      }
    }
  }
}
