package dev.puttsmith.drawing;

import static dev.puttsmith.drawing.ColourTable.BLUE;
import static dev.puttsmith.drawing.ColourTable.CREAM;
import static dev.puttsmith.drawing.ColourTable.GOLD;
import static dev.puttsmith.drawing.ColourTable.GRANITE;
import static dev.puttsmith.drawing.ColourTable.PINK;
import static dev.puttsmith.drawing.ColourTable.RED;
import static dev.puttsmith.drawing.ColourTable.STEEL;
import static dev.puttsmith.drawing.Rgba.BLACK;
import static dev.puttsmith.drawing.Rgba.WHITE;

import dev.puttsmith.game.Bell;
import dev.puttsmith.game.BellDials;
import dev.puttsmith.game.BouncePad;
import dev.puttsmith.game.BouncePadDials;
import dev.puttsmith.game.Bumper;
import dev.puttsmith.game.BumperDials;
import dev.puttsmith.game.Cup;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.Fan;
import dev.puttsmith.game.FanDials;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.GadgetCases;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Magnet;
import dev.puttsmith.game.MagnetDials;
import dev.puttsmith.game.Mound;
import dev.puttsmith.game.MoundDials;
import dev.puttsmith.game.Pickup;
import dev.puttsmith.game.PickupDials;
import dev.puttsmith.game.Pinwheel;
import dev.puttsmith.game.PinwheelDials;
import dev.puttsmith.game.Stone;
import dev.puttsmith.game.StoneDials;
import dev.puttsmith.game.Tee;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.WaterWheel;
import dev.puttsmith.game.WaterWheelDials;
import dev.puttsmith.game.Windmill;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.WaterWheelFixture;
import dev.puttsmith.physics.WindmillFixture;
import java.util.List;
import java.util.stream.Stream;

/** Draws one gadget. Each kind has a shape of its own, so that none is told by colour alone. */
class GadgetShapes implements GadgetCases<DeviceDrawing> {
  final Hole hole;
  final ColourTable colours;
  final Rgba darkWood;
  final ShapeBuilder shapes = new ShapeBuilder();

  GadgetShapes(Hole hole, ColourTable colours) {
    this.hole = hole;
    this.colours = colours;
    darkWood = colours.rail().darker(0.28);
  }

  @Override
  public DeviceDrawing cup(Cup cup) {
    double radius = cup.footprintOn(hole).parts().get(0).radius();
    shapes
        .addAll(SymbolShapes.cup(cup.at(), radius))
        .addAll(SymbolShapes.flag(colours, cup.at(), Math.max(0.24, 1.8 * radius)));
    return drawingOf(cup);
  }

  @Override
  public DeviceDrawing tee(Tee tee) {
    double half = Math.max(0.12, 1.15 * tee.footprintOn(hole).parts().get(0).radius());
    shapes.addAll(SymbolShapes.tee(colours, tee.at(), 0, half));
    return new DeviceDrawing(shapes.build(), Footprint.disc(tee.at(), half));
  }

  /** Contours, lighter as it rises and darker as it sinks. */
  @Override
  public DeviceDrawing mound(Mound mound) {
    double radius = mound.dials().get(MoundDials.RADIUS);
    double top = Math.max(0.15 * radius, mound.valueOn(hole, MoundDials.TOP));
    Rgba tint = mound.dials().get(MoundDials.RISE) < 0 ? BLACK : WHITE;
    for (int ring = 0; ring < 4; ring++) {
      shapes.outlined(
          tint.withAlpha(24),
          tint.withAlpha(90),
          PlanPath.circle(mound.at(), radius + (top - radius) * ring / 3));
    }
    return drawingOf(mound);
  }

  @Override
  public DeviceDrawing bumper(Bumper bumper) {
    shapes.addAll(SymbolShapes.bumper(bumper.at(), bumper.valueOn(hole, BumperDials.RADIUS)));
    return drawingOf(bumper);
  }

  @Override
  public DeviceDrawing pad(BouncePad pad) {
    double radius = pad.dials().get(BouncePadDials.RADIUS);
    double angle = pad.dials().get(DirectedGadgetDials.ANGLE);
    shapes.disc(GOLD.darker(0.45), pad.at(), radius).disc(GOLD, pad.at(), 0.88 * radius);
    for (double ahead : new double[] {0.32, -0.22}) {
      Point place = pad.at().towards(angle, ahead * radius, 0);
      shapes.arrowhead(GOLD.darker(0.68), place, angle, 0.42 * radius);
    }
    return drawingOf(pad);
  }

  @Override
  public DeviceDrawing fan(Fan fan) {
    double angle = fan.dials().get(DirectedGadgetDials.ANGLE);
    double width = fan.dials().get(FanDials.WIDTH);
    Point hub = fan.at();
    shapes.polygon(BLUE.lighter(0.88).withAlpha(85), fan.wind().parts().get(0).corners());
    for (double ahead = 0.9; ahead < fan.dials().get(FanDials.REACH) - 0.15; ahead++) {
      for (int side : new int[] {-1, 1}) {
        Point place = hub.towards(angle, ahead, side * width / 4);
        shapes.arrowhead(WHITE.withAlpha(210), place, angle, Math.min(0.16, width / 5));
      }
    }
    shapes.disc(STEEL, hub, Fan.HOUSING);
    for (int blade = 0; blade < 3; blade++) {
      double aim = angle + 120 * blade;
      shapes.polygon(WHITE, List.of(hub, hub.towards(aim, .29, -.1), hub.towards(aim, .26, .15)));
    }
    shapes.disc(BLUE.lighter(0.5), hub, 0.08);
    return drawingOf(fan);
  }

  /** The arrowheads in the basin show which way it carries the ball. */
  @Override
  public DeviceDrawing wheel(WaterWheel wheel) {
    WaterWheelFixture fixture = wheel.fixtureOn(hole);
    double radius = wheel.dials().get(WaterWheelDials.RADIUS);
    double gap = Math.min(0.4, 2.0 / fixture.spouts()) * radius;
    Point hub = wheel.at();
    Rgba water = colours.of(Tile.WATER);
    shapes.disc(darkWood, hub, radius).disc(water, hub, 0.86 * radius);
    for (int spout = 0; spout < fixture.spouts(); spout++) {
      double aim = fixture.bearingOf(spout);
      Point track = hub.towards(aim, WaterWheelFixture.TRACK * radius, 0);
      shapes.bar(water, hub, hub.towards(aim, radius, 0), gap);
      shapes.arrowhead(WHITE, track, aim + 90 * Integer.signum(fixture.carry()), 0.4 * gap);
    }
    for (int paddle = 0; paddle < fixture.spouts(); paddle++) {
      double aim = fixture.bearingOf(paddle) + 180.0 / fixture.spouts();
      shapes.bar(CREAM, hub, hub.towards(aim, 0.8 * radius, 0), 0.12 * radius);
    }
    shapes.disc(darkWood, hub, 0.22 * radius);
    return drawingOf(wheel);
  }

  @Override
  public DeviceDrawing windmill(Windmill windmill) {
    WindmillFixture house = windmill.inTiles();
    double half = house.depth() / 2;
    shapes.polygon(BLACK.withAlpha(60), windmill.footprintOn(hole).parts().get(0).corners());
    for (List<Point> wing : house.wings()) {
      Point eave = wing.get(2);
      Point next = wing.get(3);
      shapes.polygon(BLUE, wing);
      shapes.polygon(
          BLUE.darker(0.25),
          List.of(
              eave,
              next,
              next.towards(house.angle(), half, 0),
              eave.towards(house.angle(), half, 0)));
    }
    Point hub = house.centre().towards(house.angle(), -half, 0);
    double span = Math.min(0.75, house.width() / 2);
    for (int blade = 0; blade < house.blades(); blade++) {
      double aim = house.angle() + (blade + 0.5) * 360 / house.blades();
      shapes.polygon(CREAM, hub.oblong(aim, 0.25 * span, span, 0, 0.27 * span));
      shapes.bar(darkWood, hub, hub.towards(aim, span, 0), 0.08 * span);
    }
    shapes.disc(darkWood, hub, 0.14 * span);
    return drawingOf(windmill);
  }

  @Override
  public DeviceDrawing pickup(Pickup pickup) {
    double radius = pickup.dials().get(PickupDials.RADIUS);
    Point at = pickup.at();
    Point left = at.plus(-0.6 * radius, 0.02 * radius);
    Point right = at.plus(0.6 * radius, 0.02 * radius);
    PlanPath lobes = PlanPath.through(List.of(left, at.plus(0, -0.4 * radius), right)).bent(180);
    PlanPath point = PlanPath.through(List.of(right, at.plus(0, 0.72 * radius), left));
    shapes.disc(WHITE, at, radius).fill(PINK, PlanPath.of(Stream.of(lobes, point)));
    return drawingOf(pickup);
  }

  @Override
  public DeviceDrawing stone(Stone stone) {
    double radius = stone.dials().get(StoneDials.RADIUS);
    shapes.disc(GRANITE.darker(0.45), stone.at(), radius);
    shapes.disc(GRANITE, stone.at().plus(-0.1 * radius, -0.1 * radius), 0.75 * radius);
    return drawingOf(stone);
  }

  @Override
  public DeviceDrawing pinwheel(Pinwheel pinwheel) {
    double radius = pinwheel.dials().get(PinwheelDials.RADIUS);
    int arms = pinwheel.dials().count(PinwheelDials.BLADES);
    Point hub = pinwheel.at();
    shapes.disc(WHITE.withAlpha(70), hub, radius);
    for (int arm = 0; arm < arms; arm++) {
      double aim = pinwheel.dials().get(DirectedGadgetDials.ANGLE) + 360.0 * arm / arms;
      shapes.polygon(
          arm % 2 == 0 ? RED : GOLD,
          List.of(hub, hub.towards(aim, radius, 0), hub.towards(aim, .55 * radius, .35 * radius)));
    }
    shapes.disc(CREAM, hub, 0.14 * radius);
    return drawingOf(pinwheel);
  }

  @Override
  public DeviceDrawing bell(Bell bell) {
    double radius =
        Math.max(bell.dials().get(BellDials.RADIUS), 0.16 * bell.dials().get(BellDials.HEIGHT));
    shapes
        .disc(GOLD.darker(0.45), bell.at(), radius)
        .disc(GOLD, bell.at(), 0.8 * radius)
        .disc(GOLD.darker(0.45), bell.at(), 0.25 * radius);
    return new DeviceDrawing(shapes.build(), Footprint.disc(bell.at(), radius));
  }

  /** The arrowheads at the edge of its reach point the way that it drives the ball. */
  @Override
  public DeviceDrawing magnet(Magnet magnet) {
    Point at = magnet.at();
    double radius = magnet.radius();
    double reach = magnet.dials().get(MagnetDials.REACH);
    boolean repels = magnet.dials().get(MagnetDials.STRENGTH) < 0;
    Rgba pole = repels ? BLUE : RED;
    shapes.disc(pole.lighter(0.8).withAlpha(60), at, reach);
    for (int aim = 0; aim < 360; aim += 45) {
      Point place = at.towards(aim, reach - 0.7 * radius, 0);
      shapes.arrowhead(WHITE.withAlpha(210), place, repels ? aim : aim + 180, 0.4 * radius);
    }
    shapes.disc(STEEL, at, radius).disc(CREAM, at, 0.88 * radius);
    shapes.disc(pole, at, 0.58 * radius).disc(CREAM, at, 0.26 * radius);
    shapes.bar(CREAM, at, at.towards(0, 0.7 * radius, 0), 0.45 * radius);
    return drawingOf(magnet);
  }

  final DeviceDrawing drawingOf(Device device) {
    return new DeviceDrawing(shapes.build(), device.footprintOn(hole));
  }
}
