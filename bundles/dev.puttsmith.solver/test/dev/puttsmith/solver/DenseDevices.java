package dev.puttsmith.solver;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.PortalPairDials;
import dev.puttsmith.game.Windmill;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The devices of {@link DenseHoles}. They may overlap anything but the tee and the cup. */
final class DenseDevices {
  /** The rest are no obstacles: tees, cups and mounds. */
  private static final List<DeviceKind> KINDS =
      List.copyOf(EnumSet.range(DeviceKind.BUMPER, DeviceKind.MAGNET));

  private final Random random;
  private final Hole hole;
  private final List<LaidLane> lanes;
  private final Footprint ends;

  /** Devices on lanes alone are smaller, since those are narrow. */
  private final double size;

  DenseDevices(Random random, Hole hole) {
    this.random = random;
    this.hole = hole;
    lanes = hole.fairway().lanes();
    size = hole.map().height() == 0 ? 0.4 : 1;
    HoleLayout layout = hole.layout();
    double clear = 2 * hole.physics().get(PhysicsConstant.CUP_RADIUS) / hole.scale();
    ends =
        Footprint.disc(hole.toTiles(layout.tee()), clear)
            .and(Footprint.disc(hole.toTiles(layout.cup()), clear));
  }

  static double between(Random random, double least, double greatest) {
    return Math.round(100 * (least + random.nextDouble() * (greatest - least))) / 100.0;
  }

  Hole placed() {
    return hole.withDevices(
        Stream.generate(this::device).limit(2 + random.nextInt(6)).filter(this::isLegal).toList());
  }

  private boolean isLegal(Device device) {
    double portal = 2 * hole.physics().get(PhysicsConstant.PORTAL_RADIUS) / hole.scale();
    return !device.footprintOn(hole).overlaps(ends)
        && !(device instanceof Windmill mill && !mill.passableOn(hole))
        && !(device instanceof PortalPair pair && pair.at().distanceTo(pair.to()) < portal)
        && !(device instanceof Bank bank && bank.at().distanceTo(bank.to()) < 0.1);
  }

  private Device device() {
    int kind = random.nextInt(KINDS.size() + 4) - 4;
    return switch (kind) {
      case -4, -3 -> gate();
      case -2 -> bank();
      case -1 -> portals();
      default -> gadget(KINDS.get(kind));
    };
  }

  private Device gate() {
    return new Gate(
        place(),
        size * between(random, 0.5, 2),
        size * between(random, 0, 2),
        between(random, 0.5, 4),
        between(random, 0, 3),
        angle());
  }

  private Device bank() {
    Point from = place();
    return new Bank(
        from,
        Stream.generate(this::place)
            .filter(to -> to.distanceTo(from) < 3 * size)
            .findFirst()
            .orElseThrow());
  }

  private Device portals() {
    Dials exit = random.nextBoolean() ? Dials.NONE.with(PortalPairDials.EXIT, angle()) : Dials.NONE;
    return new PortalPair(
        "Pair" + random.nextInt(1 << 20), place(), place(), random.nextBoolean(), exit);
  }

  /** Each dial is within about half of its standard either way. */
  private Device gadget(DeviceKind kind) {
    Gadget gadget = kind.at(place());
    for (Dial dial : kind.dials()) {
      double usual = dial.standard() * between(random, 0.5, 1.5);
      double value =
          switch (dial.kind()) {
            case DEGREES -> dial.keyword().equals("lift") ? 20 * random.nextInt(3) : angle();
            case COUNT -> dial.standard() + random.nextInt(5) - 2;
            case LENGTH -> dial.standard() > 0.25 ? size * usual : usual / size;
            default -> usual;
          };
      gadget = gadget.with(dial, Math.max(dial.least(), Math.min(dial.greatest(), value)));
    }
    return gadget;
  }

  /** On a lane, or on an open tile; half of those are at its centre, where things coincide. */
  private Point place() {
    if (hole.map().height() == 0) {
      LaidLane lane = lanes.get(random.nextInt(lanes.size()));
      return lane.stationAt(between(random, 0.2, lane.length() - 0.2))
          .at()
          .plus(between(random, -0.04, 0.04), between(random, -0.04, 0.04));
    }
    while (true) {
      Cell cell = new Cell(random.nextInt(hole.map().width()), random.nextInt(hole.map().height()));
      double off = random.nextBoolean() ? 0 : 0.45;
      if (Footprint.solidOf(hole.map(), cell).parts().isEmpty()) {
        return new Point(
            cell.column() + between(random, -off, off), cell.row() + between(random, -off, off));
      }
    }
  }

  private double angle() {
    return random.nextBoolean() ? 45 * random.nextInt(8) : random.nextInt(360);
  }
}
