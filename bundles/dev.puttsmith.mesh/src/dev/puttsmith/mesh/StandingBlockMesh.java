package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.PathDevice;
import dev.puttsmith.game.shapes.ClosedShape;
import dev.puttsmith.physics.BlockFixture;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.List;

/**
 * Blocks that have ground under them: bricks that break, and hurdles that let a ball through one
 * way.
 */
record StandingBlockMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  private static final Colour BRICK = Colour.of(0xc8553d);
  private static final int COURSES = 3;

  void tiles() {
    Hole hole = dimensions.hole();
    for (Cell cell :
        hole.map().ownTiles().stream().anyMatch(OwnTile::standsOnTheGround)
            ? hole.map().cells()
            : List.<Cell>of()) {
      hole.map()
          .ownTileAt(cell)
          .filter(OwnTile::standsOnTheGround)
          .ifPresent(
              own -> {
                List<PathLeg> sides =
                    Segment.around(dimensions.squareOf(cell).onMap()).stream()
                        .map(PathLeg::of)
                        .toList();
                build(own, own.blockOn(hole, sides), "block-" + cell.column() + "-" + cell.row());
              });
    }
  }

  void build(OwnTile tile, BlockFixture block, String name) {
    Point centre = block.centre();
    List<PathLeg> round =
        block.outline().stream()
            .map(
                leg ->
                    new PathLeg(
                        leg.from().plus(-centre.x(), -centre.y()),
                        leg.to().plus(-centre.x(), -centre.y()),
                        leg.turn()))
            .toList();
    Pose pose = dimensions.levels().standing(centre, 0);
    Mesh mesh =
        collector.shared(
            () ->
                meshOf(tile, block, round)
                    .replacedBy(tile.art(), Pose.ORIGIN.scaled(dimensions.tile()), false),
            "block",
            tile,
            round);
    if (block.hits() > 0) {
      collector.addBarrier(name, mesh, pose, block, block.top());
    } else {
      collector.add(name, mesh, new PartMotion.Still(pose));
    }
  }

  private Mesh meshOf(OwnTile tile, BlockFixture block, List<PathLeg> round) {
    ClosedShape shape = ClosedShape.of(round, PathDevice.TOLERANCE * dimensions.tile());
    boolean oneWay = block.angle().isPresent();
    Colour own =
        tile.colour().isPresent()
            ? Colour.of(tile.colour().getAsInt())
            : oneWay ? FixedMeshColours.CYAN : BRICK;
    // The ball is seen as it passes through.
    Colour colour = oneWay ? own.withAlpha(0.45) : own;
    MeshBuilder meshBuilder = new MeshBuilder(oneWay ? Material.VEIL : Material.MATTE);
    MeshOutline foot = MeshOutline.of(shape.polygon()).inset(0.015 * dimensions.trim());
    double course = block.top() / COURSES;
    for (int i = 0; i < COURSES; i++) {
      meshBuilder.loft(
          oneWay ? colour : FixedMeshColours.CREAM.times(0.85),
          foot.raised(i * course),
          foot.raised((i + 0.12) * course));
      meshBuilder.loft(
          colour.times(i % 2 == 0 ? 1 : 0.9),
          foot.raised((i + 0.12) * course),
          foot.raised((i + 1) * course));
    }
    for (List<Point> piece :
        ClosedShape.of(Segment.around(foot.onMap()).stream().map(PathLeg::of).toList(), 1)
            .pieces()) {
      meshBuilder.face(colour.times(1.12), MeshOutline.of(piece).raised(block.top()));
    }
    Pose lid =
        Pose.on(new Point(0, 0), block.angle().orElse(0))
            .raised(block.top() + dimensions.decalOffset());
    if (oneWay) {
      MarkerShapes.arrow(
          meshBuilder.at(lid.scaled(0.38 * dimensions.tile())), Colour.WHITE.withAlpha(0.95));
    }
    for (int pip = 0; pip < block.hits(); pip++) {
      Point place =
          new Point(0, 0)
              .towards(
                  90 + 360.0 * pip / block.hits(),
                  block.hits() == 1 ? 0 : 0.2 * dimensions.tile(),
                  0);
      meshBuilder
          .at(lid.moved(place.x(), 0, place.y()))
          .face(FixedMeshColours.CREAM, MeshOutline.circle(10, 0.07 * dimensions.tile(), 0));
    }
    return meshBuilder.build();
  }
}
