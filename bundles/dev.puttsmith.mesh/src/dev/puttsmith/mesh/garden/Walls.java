package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Corner;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Edge;
import dev.puttsmith.game.lanes.Finish;
import dev.puttsmith.game.lanes.Plane;
import dev.puttsmith.game.lanes.Rim;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.game.sites.Plat;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Dice;
import dev.puttsmith.mesh.Outline;
import dev.puttsmith.mesh.Vector;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.List;
import java.util.Locale;

/** Retaining walls and hedges, and the footings of holes that stand above the ground. */
record Walls(Yard yard) {
  private static final String GROUP = "walls";
  private static final double COPING = 0.04;

  /** A hole that stands higher above the ground than this gets a footing. */
  private static final double BARE = 0.03;

  void wall(Feature wall) {
    Shapes shapes = yard.shapes(GROUP, wall);
    Masonry.Bond bond = Masonry.Bond.valueOf(wall.look().toUpperCase(Locale.ROOT));
    Masonry masonry = new Masonry(shapes, bond);
    double half = wall.get(Feature.WIDTH) / 2;
    for (int leg = 1; leg < wall.points().size(); leg++) {
      double bay = bond == Masonry.Bond.TIMBER ? 0.9 : 0.45;
      List<Mark> marks = Mark.along(wall.points().subList(leg - 1, leg + 1), bay);
      for (int i = 1; i < marks.size(); i++) {
        Mark from = marks.get(i - 1);
        Point to =
            marks
                .get(i)
                .at()
                .towards(
                    from.heading(),
                    i == marks.size() - 1 && leg < wall.points().size() - 1 ? 0.9 * half : 0,
                    0);
        bay(
            masonry,
            from,
            new Mark(to, from.heading()),
            half,
            wall.get(Feature.HEIGHT) + 0.003 * (leg % 2));
      }
    }
  }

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
            hedgeSection(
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

  void footings(Plat plat) {
    Masonry masonry = new Masonry(new Shapes(yard.matte(GROUP), new Dice(7)), Masonry.Bond.STONE);
    PlacedHole placed = plat.placed();
    for (Edge edge : plat.fairway().edges()) {
      if (edge.finish() == Finish.TURF || edge.finish() == Finish.TUNNEL) {
        double behind = edge.rim() == Rim.RAIL ? Edge.THICKNESS : 0;
        footing(
            masonry,
            plat,
            edge.face(),
            placed.levelOf(edge.fromHeight()),
            placed.levelOf(edge.toHeight()),
            behind);
      }
    }
    TileMap map = plat.hole().map();
    for (Cell cell : map.cells()) {
      Plane plane = plat.hole().land().planeAt(cell);
      for (Segment side : Segment.around(Corner.allOf(cell))) {
        Cell beyond =
            Cell.at(
                side.from().x() + side.to().x() - cell.column(),
                side.from().y() + side.to().y() - cell.row());
        if (map.tileAt(cell) != Tile.VOID && map.tileAt(beyond) == Tile.VOID) {
          footing(
              masonry,
              plat,
              side,
              placed.levelOf(plane.heightAt(side.from())),
              placed.levelOf(plane.heightAt(side.to())),
              0);
        }
      }
    }
  }

  /** The hole's ground is to the right of the face. */
  private void footing(
      Masonry masonry, Plat plat, Segment face, double first, double last, double behind) {
    Point from = plat.placed().toSite(face.from());
    Point to = plat.placed().toSite(face.to());
    double heading = from.angleTo(to);
    double out = plat.placed().metres(behind);
    double overlap = Math.min(out, 0.1 * from.distanceTo(to));
    Vector right = Vector.of(from.towards(heading, -overlap, -out), first - 0.01);
    Vector left = Vector.of(to.towards(heading, overlap, -out), last - 0.01);
    int bays = 1 + (int) (from.distanceTo(to) / 0.6);
    for (int bay = 0; bay < bays; bay++) {
      Vector start = left.towards(right, bay / (double) bays);
      Vector end = left.towards(right, (bay + 1.0) / bays);
      double gap = 0;
      double foot = Double.POSITIVE_INFINITY;
      for (Vector top : List.of(start, start.towards(end, 0.5), end)) {
        double ground = yard.hillside().ground().at(top.onMap());
        gap = Math.max(gap, top.y() - ground);
        foot = Math.min(foot, ground);
      }
      if (gap > plat.lip() + BARE) {
        masonry.face(start, end, foot - 0.04);
      }
    }
  }

  private void bay(Masonry masonry, Mark from, Mark to, double half, double height) {
    double first = crest(from, half) + height - COPING;
    double last = crest(to, half) + height - COPING;
    if (masonry.bond() != Masonry.Bond.STONE) {
      first = (first + last) / 2;
      last = first;
    }
    Vector[] top = {
      Vector.of(from.aside(-half), first), Vector.of(from.aside(half), first),
      Vector.of(to.aside(half), last), Vector.of(to.aside(-half), last)
    };
    double foot = first;
    for (Vector corner : top) {
      foot = Math.min(foot, yard.at(corner.onMap()).y() - 0.06);
    }
    for (int i = 0; i < 4; i++) {
      masonry.face(top[i], top[(i + 1) % 4], foot);
      if (masonry.bond() == Masonry.Bond.GABION) {
        Vector corner = top[i].raised(COPING);
        masonry.shapes().limb(Vector.of(corner.onMap(), foot), corner, 0.012, 0.012, 3, Tints.IRON);
        masonry.shapes().limb(corner, top[(i + 1) % 4].raised(COPING), 0.007, 0.007, 3, Tints.IRON);
      }
    }
    int stones =
        masonry.bond() == Masonry.Bond.GABION ? 5 : masonry.bond() == Masonry.Bond.STONE ? 2 : 1;
    for (int i = 0; i < stones; i++) {
      double start = i / (double) stones;
      double end = (i + 1.0) / stones;
      masonry.slab(
          COPING,
          top[0].towards(top[3], start),
          top[1].towards(top[2], start),
          top[1].towards(top[2], end),
          top[0].towards(top[3], end));
    }
  }

  /** The ground on its higher side. */
  private double crest(Mark mark, double half) {
    return Math.max(yard.at(mark.aside(-half)).y(), yard.at(mark.aside(half)).y());
  }

  private Outline hedgeSection(Mark mark, double half, double height) {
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
