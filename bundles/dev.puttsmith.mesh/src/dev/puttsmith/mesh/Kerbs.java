package dev.puttsmith.mesh;

import dev.puttsmith.game.lanes.Edge;
import dev.puttsmith.game.lanes.Finish;
import dev.puttsmith.game.lanes.Rim;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.Slab;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * The edges of lanes: rails with rounded tops, a border of stones outside them, and what holds the
 * lane up. A rail's face is where the ball meets it. Lengths are in tiles until they are drawn.
 */
record Kerbs(Plot plot, Layers layers) {
  private static final double BORDER = 0.075;
  private static final double STONE = 0.22;
  private static final double COURSE = 0.11;
  private static final int COURSES = 7;

  private static final double DECK = 0.05;

  /** How far walls reach into a hillside, below the lowest ground; twice as far by a hollow. */
  private static final double FOOTING = 0.3;

  private static final double PANE = 0.1;
  private static final Colour GLASS = Colour.of(0xd8f4ff);

  /**
   * Where a cross-section stands.
   *
   * @param outwards one unit behind the edge; longer at a corner
   * @param room how far behind the edge other ground begins
   */
  private record Joint(Vector foot, Vector outwards, double room) {
    Vector at(double behind, double height) {
      return foot.plus(outwards.times(Math.min(behind, room))).raised(height);
    }
  }

  void build() {
    Dice dice = new Dice(5);
    for (List<Edge> outline : plot.levels().fairway().outlines()) {
      for (int i = 0; i < outline.size(); i++) {
        Edge edge = outline.get(i);
        Edge before = outline.get((i + outline.size() - 1) % outline.size());
        Edge after = outline.get((i + 1) % outline.size());
        if (edge.finish() != Finish.NET) {
          build(edge, mitre(before, edge, edge), mitre(edge, after, edge), dice);
        }
      }
    }
  }

  /** Cuts an edge into lengths of one stone each. */
  private void build(Edge edge, Vector first, Vector last, Dice dice) {
    int stones = (int) (edge.face().length() / STONE) + 1;
    Joint from = joint(edge, 0, first);
    for (int stone = 1; stone <= stones; stone++) {
      Joint to = joint(edge, stone / (double) stones, stone == stones ? last : behind(edge));
      layers.matte().at(Pose.ORIGIN.scaled(plot.tile()));
      if (edge.rim() == Rim.RAIL) {
        rail(from, to, edge.rail(), stone == 1, stone == stones);
      } else if (edge.rim() == Rim.UNSEEN) {
        pane(from, to);
      }
      support(edge, from, to, dice);
      from = to;
    }
  }

  private void rail(Joint from, Joint to, double height, boolean starts, boolean ends) {
    double width = Edge.THICKNESS;
    double round = Math.min(width / 2, height / 2);
    double[] profile = {
      0,
      0,
      0,
      height - round,
      0.12 * width,
      height - 0.35 * round,
      0.35 * width,
      height,
      0.65 * width,
      height,
      0.88 * width,
      height - 0.35 * round,
      width,
      height - round,
      width,
      -DECK
    };
    Colour wood = plot.paints().wood();
    mould(wood, from, to, profile);
    if (starts) {
      layers.matte().face(wood, section(from, profile));
    }
    if (ends) {
      layers.matte().face(wood, section(to, profile).reversed());
    }
  }

  private void pane(Joint from, Joint to) {
    layers
        .veil()
        .at(Pose.ORIGIN.scaled(plot.tile()))
        .sheet(GLASS.withAlpha(0.22), from.at(0, 0), to.at(0, 0), to.at(0, PANE), from.at(0, PANE))
        .sheet(
            GLASS.withAlpha(0.7),
            from.at(0, PANE),
            to.at(0, PANE),
            to.at(0, 1.06 * PANE),
            from.at(0, 1.06 * PANE));
  }

  private void support(Edge edge, Joint from, Joint to, Dice dice) {
    boolean railed = edge.rim() == Rim.RAIL;
    double behind = railed ? Edge.THICKNESS : 0;
    if (edge.finish() == Finish.DECK || edge.finish() == Finish.RAMP || spansLane(from)) {
      mould(plot.paints().darkWood(), from, to, behind, railed ? -DECK : 0, behind, -1.6 * DECK);
      return;
    }
    double top = railed ? -DECK : 0;
    if (railed && !plot.hasMap()) {
      top = -0.03;
      border(from, to, Math.min(edge.rail(), 0.1) * dice.between(0.3, 0.55), stoneOf(dice));
      behind += BORDER;
    }
    double depth = from.foot().y() - footingOf(edge);
    for (int course = 1; course <= COURSES && top > -depth; course++) {
      double bottom = course < COURSES ? Math.max(-depth, top - COURSE) : -depth;
      mould(stoneOf(dice).times(0.88), from, to, behind, top, behind, bottom);
      top = bottom;
    }
  }

  private double footingOf(Edge edge) {
    if (plot.hasMap()) {
      return plot.lawnLevel() / plot.tile() - DECK;
    }
    Section.Kind kind =
        plot.levels().fairway().lanes().get(edge.lane()).sections().get(edge.section()).kind();
    boolean hollow = kind == Section.Kind.BRIDGE || kind == Section.Kind.JUMP;
    return plot.levels().lowest() / plot.tile() - (hollow ? 2 : 1) * FOOTING;
  }

  private void border(Joint from, Joint to, double height, Colour colour) {
    double inner = Edge.THICKNESS;
    double outer = inner + BORDER;
    double[] profile = {
      inner, -0.03, inner, height, outer - 0.02, height, outer, height - 0.02, outer, -0.03
    };
    mould(colour, from, to, profile);
    layers
        .matte()
        .face(colour.times(0.8), section(from, profile))
        .face(colour.times(0.8), section(to, profile).reversed());
  }

  private static Colour stoneOf(Dice dice) {
    return Palette.LIMESTONE
        .towards(Palette.ROCK, dice.between(0, 0.7))
        .times(dice.between(0.92, 1.04));
  }

  /** A profile is pairs of a distance behind the edge and a height. */
  private void mould(Colour colour, Joint from, Joint to, double... profile) {
    Outline first = section(from, profile);
    Outline last = section(to, profile);
    for (int i = 1; i < first.size(); i++) {
      layers
          .matte()
          .face(colour, first.corner(i - 1), last.corner(i - 1), last.corner(i), first.corner(i));
    }
  }

  private static Outline section(Joint joint, double... profile) {
    List<Vector> corners = new ArrayList<>();
    for (int i = 0; i < profile.length; i += 2) {
      corners.add(joint.at(profile[i], profile[i + 1]));
    }
    return new Outline(corners);
  }

  /** Between two routes there may be less room than rail and border would take. */
  private Joint joint(Edge edge, double share, Vector outwards) {
    Vector foot =
        Vector.of(edge.face().from(), edge.fromHeight())
            .towards(Vector.of(edge.face().to(), edge.toHeight()), share);
    double room = Edge.THICKNESS + BORDER;
    while (room > 0.01 && hasGround(foot.plus(outwards.times(room)), -COURSE, COURSE)) {
      room *= 0.7;
    }
    return new Joint(foot, outwards, room);
  }

  private boolean spansLane(Joint joint) {
    return hasGround(joint.foot(), Double.NEGATIVE_INFINITY, -COURSE);
  }

  /** Whether a lane passes a place, between these heights above it. */
  private boolean hasGround(Vector place, double least, double greatest) {
    Point point = place.onMap();
    for (Slab slab : plot.levels().fairway().slabs()) {
      double height = slab.plane().heightAt(point) - place.y();
      if (height > least
          && height < greatest
          && slab.finish() != Finish.NET
          && slab.contains(point)) {
        return true;
      }
    }
    return false;
  }

  /** Outwards at the joint of two edges, for one of them. A rail that ends is cut square. */
  private static Vector mitre(Edge first, Edge second, Edge own) {
    double cosine = behind(first).dot(behind(second));
    boolean joined = first.face().to().equals(second.face().from()) && first.rim() == second.rim();
    return joined && cosine > -0.5
        ? behind(first).plus(behind(second)).times(1 / (1 + cosine))
        : behind(own);
  }

  private static Vector behind(Edge edge) {
    return Vector.of(edge.face().normal(), 0).times(-1);
  }
}
