package dev.puttsmith.drawing;

import static dev.puttsmith.drawing.ColourTable.BLUE;
import static dev.puttsmith.drawing.ColourTable.CREAM;
import static dev.puttsmith.drawing.ColourTable.GOLD;
import static dev.puttsmith.drawing.ColourTable.GRANITE;
import static dev.puttsmith.drawing.ColourTable.ORANGE;
import static dev.puttsmith.drawing.ColourTable.PINK;
import static dev.puttsmith.drawing.ColourTable.RED;
import static dev.puttsmith.drawing.ColourTable.STEEL;
import static dev.puttsmith.drawing.Rgba.BLACK;
import static dev.puttsmith.drawing.Rgba.WHITE;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Bell;
import dev.puttsmith.game.BellDials;
import dev.puttsmith.game.BouncePad;
import dev.puttsmith.game.BouncePadDials;
import dev.puttsmith.game.Bumper;
import dev.puttsmith.game.BumperDials;
import dev.puttsmith.game.Cup;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Fan;
import dev.puttsmith.game.FanDials;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Magnet;
import dev.puttsmith.game.MagnetDials;
import dev.puttsmith.game.Mound;
import dev.puttsmith.game.MoundDials;
import dev.puttsmith.game.Pickup;
import dev.puttsmith.game.PickupDials;
import dev.puttsmith.game.Pinwheel;
import dev.puttsmith.game.PinwheelDials;
import dev.puttsmith.game.Pipe;
import dev.puttsmith.game.PipeDials;
import dev.puttsmith.game.Platform;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Stone;
import dev.puttsmith.game.StoneDials;
import dev.puttsmith.game.Switch;
import dev.puttsmith.game.SwitchDials;
import dev.puttsmith.game.Tee;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.WaterWheel;
import dev.puttsmith.game.WaterWheelDials;
import dev.puttsmith.game.Windmill;
import dev.puttsmith.game.themes.ToyColours;
import dev.puttsmith.physics.GateFixture;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.PlatformFixture;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.WaterWheelFixture;
import dev.puttsmith.physics.WindmillFixture;
import java.util.List;
import java.util.stream.Stream;

/** Draws one device. Each kind has a shape of its own, so that none is told by colour alone. */
final class DeviceShapes implements Device.Visitor<DeviceDrawing> {
  private final Hole hole;
  private final ColourTable colours;
  private final Rgba darkWood;
  private final ShapeBuilder shapes = new ShapeBuilder();

  DeviceShapes(Hole hole, ColourTable colours) {
    this.hole = hole;
    this.colours = colours;
    darkWood = colours.rail().darker(0.28);
  }

  /** In the middle of its travel, on the strip that it sweeps; or where it stands still. */
  @Override
  public DeviceDrawing gate(Gate gate) {
    GateFixture fixture = gate.fixtureOn(hole);
    double across = fixture.thickness() / 2 / hole.scale();
    double half = gate.length() / 2;
    Point at = fixture.moves() ? gate.at() : hole.toTiles(fixture.centreAt(0));
    Rgba edge = ORANGE.darker(0.45);
    double reach = half + Math.abs(gate.amplitude());
    shapes.outlined(
        ORANGE.lighter(0.7).withAlpha(120),
        edge.withAlpha(120),
        PlanPath.around(gate.at().oblong(gate.angle(), -across, across, -reach, reach)));
    if (fixture.moves() && reach - half > 2.8 * across) {
      for (int side : new int[] {-90, 90}) {
        double aim = gate.angle() + side;
        shapes.arrowhead(edge, at.towards(aim, reach - 1.4 * across, 0), aim, 0.75 * across);
      }
    }
    List<Point> bar = at.oblong(gate.angle(), -across, across, -half, half);
    shapes.outlined(ORANGE, edge, PlanPath.around(bar));
    return new DeviceDrawing(shapes.build(), Footprint.polygon(bar));
  }

  @Override
  public DeviceDrawing bank(Bank bank) {
    PlanPath line = PlanPath.along(bank.path().legs());
    Rgba wood = bank.oneWay() ? BLUE.lighter(0.45) : colours.wood();
    shapes.line(bank.oneWay() ? BLUE.darker(0.3) : darkWood, line, bank.thickness() + 0.03, 3);
    shapes.line(wood, line, Math.max(0.6 * bank.thickness(), bank.thickness() - 0.03), 1);
    for (PathLeg leg : bank.oneWay() ? bank.legs() : List.<PathLeg>of()) {
      int count = (int) Math.min(100, Math.ceil(leg.length() / 0.8));
      for (int i = 0; i < count; i++) {
        double share = (i + 0.5) / count;
        shapes.arrowhead(
            WHITE,
            leg.beside(share, -bank.thickness() / 2 - 0.16),
            leg.headingAt(share) + 90,
            0.12);
      }
    }
    return drawingOf(bank);
  }

  @Override
  public DeviceDrawing area(Area area) {
    shapes.addAll(new AreaShapes(hole, colours).of(area));
    return drawingOf(area);
  }

  @Override
  public DeviceDrawing pipe(Pipe pipe) {
    double radius = pipe.dials().get(PipeDials.RADIUS);
    double exit = pipe.valueOn(hole, PipeDials.EXIT);
    shapes.line(
        ORANGE.darker(0.3).withAlpha(90),
        PlanPath.through(List.of(pipe.at(), pipe.to())),
        radius,
        2);
    shapes
        .disc(ORANGE.darker(0.2), pipe.at(), 1.15 * radius)
        .disc(ColourTable.DARK, pipe.at(), 0.8 * radius);
    shapes
        .disc(ORANGE.darker(0.2), pipe.to(), 0.85 * radius)
        .arrowhead(WHITE, pipe.to(), exit, 0.55 * radius);
    return drawingOf(pipe);
  }

  /** As the hole starts, on the strip that it passes over. */
  @Override
  public DeviceDrawing platform(Platform platform) {
    PlatformFixture raft = platform.atScale(1);
    shapes.outlined(
        WHITE.withAlpha(60),
        WHITE.withAlpha(170),
        PlanPath.around(raft.zone().orElseThrow().core()));
    shapes.outlined(colours.wood(), darkWood, PlanPath.around(raft.deckAt(0)));
    for (int plank = 1; plank < 5; plank++) {
      double along = raft.length() * (plank / 5.0 - 0.5);
      Point middle = raft.centreAt(0);
      shapes.line(
          darkWood,
          middle.towards(raft.heading(), along, -raft.width() / 2),
          middle.towards(raft.heading(), along, raft.width() / 2),
          0.02);
    }
    return drawingOf(platform);
  }

  /** One that starts open is only outlined. */
  @Override
  public DeviceDrawing door(Door door) {
    Rgba colour = Rgba.of(ToyColours.ofDoor(door.name(), hole));
    PlanPath line = PlanPath.through(List.of(door.at(), door.to()));
    shapes.line(colour.darker(0.45), line, 1.3 * Door.THICKNESS, 4);
    shapes.line(door.open() ? colours.of(Tile.GREEN) : colour, line, 0.85 * Door.THICKNESS, 2);
    shapes
        .disc(colour, door.at(), 0.7 * Door.THICKNESS)
        .disc(colour, door.to(), 0.7 * Door.THICKNESS);
    return drawingOf(door);
  }

  /** A dotted wire leads to each of its doors. */
  @Override
  public DeviceDrawing pressSwitch(Switch wired) {
    double radius = wired.dials().get(SwitchDials.RADIUS);
    for (Door door : hole.all(Door.class)) {
      PathLeg wire = new PathLeg(wired.at(), new Segment(door.at(), door.to()).middle(), 0);
      int dots =
          wired.doors().contains(door.name()) ? (int) Math.min(100, wire.length() / 0.25) : 0;
      for (int dot = 1; dot < dots; dot++) {
        shapes.disc(
            Rgba.of(ToyColours.ofDoor(door.name(), hole)).lighter(0.35),
            wire.pointAt((double) dot / dots),
            0.04);
      }
    }
    shapes
        .disc(ColourTable.DARK, wired.at(), radius)
        .disc(Rgba.of(ToyColours.of(wired, hole)), wired.at(), 0.78 * radius);
    shapes.disc(
        wired.dials().get(SwitchDials.FOR) > 0 ? ColourTable.DARK : WHITE,
        wired.at(),
        0.3 * radius);
    return drawingOf(wired);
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

  /** It has its initial, and a trail from one end to the other. */
  @Override
  public DeviceDrawing portalPair(PortalPair pair) {
    Rgba glow = Rgba.of(ToyColours.glowOf(pair, hole));
    double radius = pair.footprintOn(hole).parts().get(0).radius();
    double angle = pair.at().angleTo(pair.to());
    double length = pair.at().distanceTo(pair.to());
    double step = Math.max(0.5, length / 100);
    for (double along = radius + 0.3; along < length - radius; along += step) {
      Point place = pair.at().towards(angle, along, 0);
      if (pair.oneWay()) {
        shapes.arrowhead(glow, place, angle, 0.37 * radius);
      } else {
        shapes.disc(glow, place, 0.17 * radius);
      }
    }
    pair.exit()
        .ifPresent(
            exit ->
                shapes.arrowhead(
                    WHITE, pair.to().towards(exit, 1.6 * radius, 0), exit, 0.7 * radius));
    shapes.addAll(SymbolShapes.portal(glow, pair.at(), radius, false, pair.name()));
    shapes.addAll(SymbolShapes.portal(glow, pair.to(), radius, pair.oneWay(), pair.name()));
    return drawingOf(pair);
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

  private DeviceDrawing drawingOf(Device device) {
    return new DeviceDrawing(shapes.build(), device.footprintOn(hole));
  }
}
