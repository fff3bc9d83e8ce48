package dev.puttsmith.workbench.plan.grips;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.AreaDials;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PathDevice;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.DeviceOperations;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import dev.puttsmith.workbench.plan.editing.PaletteState;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.plan.editing.PlanSelection;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import java.util.List;
import java.util.Optional;

/**
 * Draws a bank or an area with the pen, the arc, the circle or the rectangle.
 *
 * @param start the place of the press, snapped
 */
public record PathPlacement(PaletteState palette, Hole hole, PlanSelection selection, Point start) {
  /** In tiles. A shorter drag is a click, and a click so near to a path's start closes it. */
  private static final double NEAR = 0.2;

  /** A quarter of a circle stands off its chord by this share of it. */
  private static final double QUARTER_BULGE = (Math.sqrt(2) - 1) / 2;

  /** The hole as it is if the drag ends at this snapped place. */
  public EditDraft to(PlanPointer pointer, Point snapped) {
    Point end = pointer.roundPlace(snapped.x(), snapped.y());
    Optional<PathDevice> begun =
        selection.device().stream()
            .mapToObj(hole.devices()::get)
            .filter(
                device ->
                    device instanceof Bank
                        || device instanceof Entity entity
                            && entity.kind().shape() == EntityKind.Shape.PATH)
            .map(PathDevice.class::cast)
            .filter(line -> !line.path().end().equals(line.at()))
            .findAny();
    if (palette.tool() == ToolKind.PEN && begun.isPresent()) {
      return continued(begun.get(), end, pointer.strict() || begun.get() instanceof Entity);
    }
    boolean flat = palette.tool() == ToolKind.BOX && (start.x() == end.x() || start.y() == end.y());
    if (start.distanceTo(end) < NEAR || flat) {
      return EditDraft.of("Draw", hole).withNote("from " + GestureNumbers.text(start));
    }
    PathDevice drawn =
        switch (palette.tool()) {
          case CIRCLE -> circle(pointer.roundLength(start.distanceTo(end)), pointer.strict());
          case BOX ->
              filled(
                  ShapePath.through(Bounds.around(List.of(start, end)).corners()),
                  pointer.strict());
          case ARC -> wall(new ShapePath(start, List.of(arcTo(end, pointer.strict() ? 1 : -1))));
          default -> new Bank(start, end);
        };
    List<Device> images =
        palette.tool() == ToolKind.PEN
            ? List.of(drawn)
            : palette
                .symmetry()
                .<Device>images(drawn, (mirror, image) -> mirror.of(image, hole.map()))
                .stream()
                .distinct()
                .toList();
    return DeviceOperations.added("Draw " + DeviceOperations.nounOf(drawn), hole, images)
        .withNote(PathGrips.measure(drawn));
  }

  /** A drag from anywhere but the path's end is an arc through the place of the press. */
  private EditDraft continued(PathDevice line, Point wanted, boolean hollow) {
    boolean closes = wanted.distanceTo(line.at()) < NEAR;
    Point end = closes ? line.at() : wanted;
    Optional<Point> via =
        Optional.of(start)
            .filter(
                press ->
                    press.distanceTo(wanted) >= NEAR
                        && press.distanceTo(line.path().end()) >= NEAR
                        && PathLeg.through(line.path().end(), press, end).isArc());
    ShapePath longer = line.path().then(new ShapePath.Step(via, end));
    PathDevice drawn = line.withPath(longer);
    if (end.distanceTo(line.path().end()) < NEAR || closes && longer.points().size() < 4) {
      drawn = line;
    } else if (closes && !hollow) {
      drawn = filled(via.isPresent() ? longer : line.path(), false);
    }
    return DeviceOperations.replaced(
            "Draw " + DeviceOperations.nounOf(drawn), hole, selection.device().getAsInt(), drawn)
        .withNote(PathGrips.measure(drawn));
  }

  private ShapePath.Step arcTo(Point end, int side) {
    Point via =
        new PathLeg(start, end, 0).beside(0.5, side * QUARTER_BULGE * start.distanceTo(end));
    return new ShapePath.Step(Optional.of(GestureNumbers.nearest(0.001, via)), end);
  }

  private PathDevice circle(double wanted, boolean hollow) {
    double radius = GestureNumbers.within(AreaDials.RADIUS, wanted);
    if (!hollow) {
      return (PathDevice)
          filled(new ShapePath(start, List.of()), false).with(AreaDials.RADIUS, radius);
    }
    Point top = start.plus(0, -radius);
    return wall(
        new ShapePath(
                top,
                List.of(
                    new ShapePath.Step(Optional.of(start.plus(radius, 0)), start.plus(0, radius)),
                    new ShapePath.Step(Optional.of(start.plus(-radius, 0)), top)))
            .map(GestureNumbers::tidy));
  }

  private PathDevice filled(ShapePath path, boolean hollow) {
    return hollow
        ? wall(path.closed())
        : palette.tile().area().orElse(Area.of(Tile.BLOCK, path)).withPath(path);
  }

  private static Bank wall(ShapePath path) {
    return new Bank(path, Dials.NONE, false);
  }
}
