package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Corner;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PathDevice;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.game.lanes.LaneLayout;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Trig;
import dev.puttsmith.physics.Wall;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The rails round a course. Their faces are where the ball meets them. */
final class RailMesh {
  /** A corner of the rail's cross-section, and the colour from the corner before up to it. */
  private record Moulding(double outwards, double height, Colour colour) {}

  /** A length of rail between two corners of a cell, in tiles, with the course on its right. */
  private record RailSegment(Cell cell, Point from, Point to, GroundPlane ground) {
    /** The degrees clockwise, from -180 up to 180, by which the next one bends. */
    double bendTo(RailSegment next) {
      return (next.from.angleTo(next.to) - from.angleTo(to) + 540) % 360 - 180;
    }
  }

  private final HoleDimensions dimensions;
  private final List<Moulding> section;
  private final List<RailSegment> lengths = new ArrayList<>();
  private final Map<Point, List<RailSegment>> leaving = new HashMap<>();
  private final Map<Point, List<RailSegment>> arriving = new HashMap<>();

  RailMesh(HoleDimensions dimensions) {
    this.dimensions = dimensions;
    double top = dimensions.get(PhysicsConstant.RAIL_HEIGHT);
    double width = dimensions.railWidth();
    double bevel = Math.min(width / 4, top / 3);
    Colour wood = dimensions.paints().wood();
    double plinth = 1.25 * width;
    section =
        List.of(
            new Moulding(0, dimensions.waterLevel(), wood),
            new Moulding(0, top - bevel, wood.times(0.95)),
            new Moulding(bevel, top, wood.times(1.06)),
            new Moulding(width - bevel, top, wood),
            new Moulding(width, top - bevel, wood.times(1.06)),
            new Moulding(width, -0.3 * dimensions.plinth(), wood.times(0.95)),
            new Moulding(plinth, -0.4 * dimensions.plinth(), dimensions.paints().darkWood()),
            new Moulding(plinth, -dimensions.plinth(), dimensions.paints().darkWood().times(0.9)));
  }

  /** Notes where the course ends in a cell that is not void. */
  private void line(Cell cell, Predicate<Direction> lined) {
    Optional<Corner> cut = dimensions.cornerCutFrom(cell);
    for (Corner corner : Corner.values()) {
      Direction side = corner.side();
      if (dimensions.tileAt(cell.step(side)) == Tile.VOID
          && lined.test(side)
          && !(cut.isPresent() && cut.get().touches(side))) {
        add(
            new RailSegment(
                cell, corner.of(cell), corner.clockwise().of(cell), dimensions.levels().of(cell)));
      }
    }
    cut.map(corner -> corner.triangleOf(cell))
        .ifPresent(
            triangle ->
                add(
                    new RailSegment(
                        cell, triangle.get(0), triangle.get(2), dimensions.levels().of(cell))));
  }

  /** Where the course touches itself at a corner, rails follow the edge of one void. */
  void build(CellRectangle range, MeshBuilder meshBuilder) {
    // The rails of the cells around it decide the mitres at its border.
    for (Cell cell : range.grown(1).cells()) {
      if (dimensions.tileAt(cell) != Tile.VOID) {
        line(cell, side -> true);
      }
    }
    lengths.removeIf(length -> !range.contains(length.cell()));
    mouldAll(meshBuilder);
  }

  /** All the rails of a hole whose outline areas have changed, but for those of its lanes. */
  void buildAlongWalls(MeshBuilder meshBuilder) {
    Hole hole = dimensions.hole();
    Set<Wall> ofLanes = new HashSet<>(new LaneLayout(hole).rails());
    for (Wall whole : hole.unfinishedLayout().walls()) {
      if (whole.kind() == Wall.Kind.RAIL && !ofLanes.contains(whole)) {
        whole.straightened(PathDevice.TOLERANCE * hole.scale()).forEach(this::line);
      }
    }
    // No ball meets those behind blocks and banks, so they are no walls.
    for (Cell cell : hole.map().cells()) {
      if (dimensions.tileAt(cell) == Tile.BLOCK || dimensions.tileAt(cell).corner().isPresent()) {
        line(
            cell,
            side ->
                dimensions.tileAt(cell).solidAt(side)
                    && !dimensions.levels().hasGroundAt(hole.centreOf(cell.step(side))));
      }
    }
    mouldAll(meshBuilder);
  }

  private void line(Wall wall) {
    Point from = dimensions.hole().toTiles(wall.face().from());
    Point middle = wall.leg().beside(0.5, dimensions.decalOffset());
    add(
        new RailSegment(
            new Cell(0, 0),
            from,
            dimensions.hole().toTiles(wall.face().to()),
            dimensions.levels().under(middle)));
  }

  private void mouldAll(MeshBuilder meshBuilder) {
    for (RailSegment length : lengths) {
      double before =
          arriving.getOrDefault(length.from(), List.of()).stream()
              .mapToDouble(other -> other.bendTo(length))
              .min()
              .orElse(0);
      double after =
          leaving.getOrDefault(length.to(), List.of()).stream()
              .mapToDouble(length::bendTo)
              .min()
              .orElse(0);
      for (double[] run :
          dimensions.levels().fairway().uncovered(new Segment(length.from(), length.to()))) {
        mould(
            meshBuilder,
            length,
            run,
            run[0] == 0 ? mitreFor(before) : 0,
            run[1] == 1 ? mitreFor(after) : 0);
      }
    }
  }

  private void add(RailSegment length) {
    lengths.add(length);
    leaving.computeIfAbsent(length.from(), corner -> new ArrayList<>()).add(length);
    arriving.computeIfAbsent(length.to(), corner -> new ArrayList<>()).add(length);
  }

  /** How much longer a rail gets at a bend, for each unit outwards. */
  private static double mitreFor(double bend) {
    return Math.max(-3, Math.min(3, Trig.sinDegrees(bend / 2) / Trig.cosDegrees(bend / 2)));
  }

  /** Only on plain ground is each end sure to be hidden by the next length. */
  private void mould(
      MeshBuilder meshBuilder,
      RailSegment length,
      double[] run,
      double firstMitre,
      double lastMitre) {
    double grain = (length.cell().column() + length.cell().row()) % 2 == 0 ? 1 : 0.97;
    double span = dimensions.tile() * length.from().distanceTo(length.to());
    List<Vector3> first = end(length, run[0] * span, -firstMitre);
    List<Vector3> last = end(length, run[1] * span, lastMitre);
    meshBuilder.at(Pose.ORIGIN);
    for (int i = 1; i < section.size(); i++) {
      meshBuilder.face(
          section.get(i).colour().times(grain),
          first.get(i - 1),
          last.get(i - 1),
          last.get(i),
          first.get(i));
    }
    if (!dimensions.levels().isPlain()) {
      Colour wood = dimensions.paints().wood();
      meshBuilder.face(wood, new MeshOutline(first)).face(wood, new MeshOutline(last).reversed());
    }
  }

  /**
   * The cross-section so far along a length. It follows the ground, but its foot is on the lawn.
   */
  private List<Vector3> end(RailSegment length, double along, double mitre) {
    Pose pose =
        Pose.on(dimensions.hole().toScene(length.from()), length.from().angleTo(length.to()) - 90);
    double ground = length.ground().heightAt(pose.apply(Vector3.RIGHT.times(along)).onMap());
    List<Vector3> corners = new ArrayList<>();
    for (Moulding moulding : section) {
      double height =
          corners.size() == section.size() - 1
              ? dimensions.lawnLevel()
              : ground + moulding.height();
      corners.add(
          pose.apply(
              new Vector3(along + mitre * moulding.outwards(), height, -moulding.outwards())));
    }
    return corners;
  }
}
