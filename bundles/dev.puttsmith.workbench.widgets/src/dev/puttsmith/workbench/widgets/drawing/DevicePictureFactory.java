package dev.puttsmith.workbench.widgets.drawing;

import static dev.puttsmith.workbench.widgets.drawing.TileColours.colour;
import static dev.puttsmith.workbench.widgets.drawing.TileColours.mix;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Bell;
import dev.puttsmith.game.BouncePad;
import dev.puttsmith.game.Bumper;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Fan;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Pickup;
import dev.puttsmith.game.Pinwheel;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Stone;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.WaterWheel;
import dev.puttsmith.game.Windmill;
import dev.puttsmith.mesh.FixedMeshColours;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.WaterWheelFixture;
import dev.puttsmith.physics.WindmillFixture;
import dev.puttsmith.workbench.widgets.drawing.PlanShape.Disc;
import dev.puttsmith.workbench.widgets.drawing.PlanShape.Letter;
import dev.puttsmith.workbench.widgets.drawing.PlanShape.Polygon;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.graphics.Color;

/**
 * The drawing of each device. Each has a shape of its own, so that none is told by colour alone.
 */
final class DevicePictureFactory implements Device.Visitor<DevicePicture> {
  private static final Color WHITE = colour(0xffffff);
  private static final Color BLACK = colour(0x000000);
  private static final Color CREAM = colour(0xfff4dc);
  private static final Color RED = colour(0xe5484d);
  private static final Color WOOD = colour(0xc9925a);
  private static final Color DARK_WOOD = colour(0x6e4420);
  private static final Color STEEL = colour(0x3d5a73);

  private final Hole hole;
  private final int size;
  private final List<PlanShape> shapes = new ArrayList<>();

  DevicePictureFactory(Hole hole, int size) {
    this.hole = hole;
    this.size = size;
  }

  @Override
  public DevicePicture gate(Gate gate) {
    return new GatePicture(gate, gate.fixtureOn(hole).thickness() / hole.scale(), size);
  }

  @Override
  public DevicePicture bank(Bank bank) {
    double width = Math.max(Bank.THICKNESS, 1.0 / size);
    rod(DARK_WOOD, bank.at(), bank.to(), width + 1.6 / size);
    rod(WOOD, bank.at(), bank.to(), width - 0.4 / size);
    return drawingOf(bank);
  }

  /**
   * A pair has the colour that it has in the preview, its initial, and a trail from one end to the
   * other.
   */
  @Override
  public DevicePicture portalPair(PortalPair pair) {
    Color glow = colour(FixedMeshColours.glowOf(pair, hole).rgb());
    double radius = pair.footprintOn(hole).parts().get(0).radius();
    double angle = pair.at().angleTo(pair.to());
    double length = pair.at().distanceTo(pair.to());
    double step = Math.max(0.5, length / 100);
    for (double along = radius + 0.3; along < length - radius; along += step) {
      Point place = pair.at().towards(angle, along, 0);
      shapes.add(
          pair.oneWay()
              ? Polygon.arrowhead(glow, place, angle, 0.13)
              : new Disc(glow, place, 0.06));
    }
    pair.exit()
        .ifPresent(
            exit ->
                shapes.add(
                    Polygon.arrowhead(
                        WHITE, pair.to().towards(exit, radius + 0.2, 0), exit, 0.24)));
    portal(pair, pair.at(), glow, radius, mix(glow, BLACK, 0.6));
    portal(pair, pair.to(), glow, radius, mix(glow, BLACK, pair.oneWay() ? 0.2 : 0.6));
    return drawingOf(pair);
  }

  @Override
  public DevicePicture bumper(Bumper bumper) {
    double radius = bumper.valueOn(hole, Bumper.RADIUS);
    disc(mix(RED, BLACK, 0.3), bumper, radius);
    disc(RED, bumper, 0.88 * radius);
    disc(CREAM, bumper, 0.56 * radius);
    disc(RED, bumper, 0.22 * radius);
    return drawingOf(bumper);
  }

  @Override
  public DevicePicture pad(BouncePad pad) {
    double radius = pad.dials().get(BouncePad.RADIUS);
    double angle = pad.dials().get(Gadget.ANGLE);
    disc(colour(0x8f6a06), pad, radius);
    disc(colour(0xffd23f), pad, 0.88 * radius);
    for (double ahead : new double[] {0.32, -0.22}) {
      Point place = pad.at().towards(angle, ahead * radius, 0);
      shapes.add(Polygon.arrowhead(colour(0x5a3d00), place, angle, 0.42 * radius));
    }
    return drawingOf(pad);
  }

  @Override
  public DevicePicture fan(Fan fan) {
    double angle = fan.dials().get(Gadget.ANGLE);
    double reach = fan.dials().get(Fan.REACH);
    double width = fan.dials().get(Fan.WIDTH);
    shapes.add(new Polygon(faint(colour(0xe3f6ff), 85), fan.wind().parts().get(0).corners()));
    for (double ahead = 0.9; ahead < reach - 0.15; ahead++) {
      for (int side : new int[] {-1, 1}) {
        Point place = fan.at().towards(angle, ahead, side * width / 4);
        shapes.add(Polygon.arrowhead(faint(WHITE, 210), place, angle, Math.min(0.16, width / 5)));
      }
    }
    disc(STEEL, fan, Fan.HOUSING);
    for (int blade = 0; blade < 3; blade++) {
      double aim = angle + 120 * blade;
      Point hub = fan.at();
      shapes.add(
          new Polygon(
              WHITE, List.of(hub, hub.towards(aim, 0.29, -0.1), hub.towards(aim, 0.26, 0.15))));
    }
    disc(colour(0x8fd3f4), fan, 0.08);
    return drawingOf(fan);
  }

  /** The arrowheads in the basin show which way it carries the ball. */
  @Override
  public DevicePicture wheel(WaterWheel wheel) {
    WaterWheelFixture waterWheelFixture = wheel.fixtureOn(hole);
    double radius = wheel.dials().get(WaterWheel.RADIUS);
    Point hub = wheel.at();
    Color water = new Color(TileColours.of(Tile.WATER));
    disc(DARK_WOOD, wheel, radius);
    disc(water, wheel, 0.86 * radius);
    for (int spout = 0; spout < waterWheelFixture.spouts(); spout++) {
      double aim = waterWheelFixture.bearingOf(spout);
      double gap = Math.min(0.4, 2.0 / waterWheelFixture.spouts()) * radius;
      shapes.add(Polygon.line(water, hub, hub.towards(aim, radius, 0), gap));
      shapes.add(
          Polygon.arrowhead(
              WHITE,
              hub.towards(aim, WaterWheelFixture.TRACK * radius, 0),
              aim + 90 * Integer.signum(waterWheelFixture.carry()),
              0.4 * gap));
    }
    for (int paddle = 0; paddle < waterWheelFixture.spouts(); paddle++) {
      double aim = waterWheelFixture.bearingOf(paddle) + 180.0 / waterWheelFixture.spouts();
      shapes.add(Polygon.line(CREAM, hub, hub.towards(aim, 0.8 * radius, 0), 0.12 * radius));
    }
    disc(DARK_WOOD, wheel, 0.22 * radius);
    return drawingOf(wheel);
  }

  @Override
  public DevicePicture windmill(Windmill windmill) {
    WindmillFixture windmillFixture = windmill.inTiles();
    Color roof = colour(0x3f7fd4);
    shapes.add(new Polygon(faint(BLACK, 60), windmill.footprintOn(hole).parts().get(0).corners()));
    for (List<Point> wing : windmillFixture.wings()) {
      shapes.add(new Polygon(roof, wing));
      List<Point> lee = wing.subList(2, 4);
      List<Point> ridge =
          lee.stream()
              .map(eave -> eave.towards(windmillFixture.angle(), windmillFixture.depth() / 2, 0))
              .toList();
      shapes.add(
          new Polygon(
              mix(roof, BLACK, 0.25), List.of(lee.get(0), lee.get(1), ridge.get(1), ridge.get(0))));
    }
    Point hub =
        windmillFixture.centre().towards(windmillFixture.angle(), -windmillFixture.depth() / 2, 0);
    double span = Math.min(0.75, windmillFixture.width() / 2);
    for (int blade = 0; blade < windmillFixture.blades(); blade++) {
      double aim = windmillFixture.angle() + (blade + 0.5) * 360 / windmillFixture.blades();
      shapes.add(new Polygon(CREAM, hub.oblong(aim, 0.25 * span, span, 0, 0.27 * span)));
      shapes.add(Polygon.line(DARK_WOOD, hub, hub.towards(aim, span, 0), 0.08 * span));
    }
    shapes.add(new Disc(DARK_WOOD, hub, 0.14 * span));
    return drawingOf(windmill);
  }

  @Override
  public DevicePicture pickup(Pickup pickup) {
    double radius = pickup.dials().get(Pickup.RADIUS);
    Point at = pickup.at();
    Color heart = colour(0xf0426b);
    disc(WHITE, pickup, radius);
    for (int side : new int[] {-1, 1}) {
      shapes.add(new Disc(heart, at.plus(side * 0.31 * radius, -0.2 * radius), 0.37 * radius));
    }
    shapes.add(
        new Polygon(
            heart,
            List.of(
                at.plus(-0.61 * radius, 0.02 * radius),
                at.plus(0, -0.2 * radius),
                at.plus(0.61 * radius, 0.02 * radius),
                at.plus(0, 0.72 * radius))));
    return drawingOf(pickup);
  }

  @Override
  public DevicePicture stone(Stone stone) {
    double radius = stone.dials().get(Stone.RADIUS);
    disc(colour(0x5f5c55), stone, radius);
    shapes.add(
        new Disc(colour(0xa9a59a), stone.at().plus(-0.1 * radius, -0.1 * radius), 0.75 * radius));
    return drawingOf(stone);
  }

  @Override
  public DevicePicture pinwheel(Pinwheel pinwheel) {
    double radius = pinwheel.dials().get(Pinwheel.RADIUS);
    int arms = pinwheel.dials().count(Pinwheel.BLADES);
    Point hub = pinwheel.at();
    disc(faint(WHITE, 70), pinwheel, radius);
    for (int arm = 0; arm < arms; arm++) {
      double aim = pinwheel.dials().get(Gadget.ANGLE) + 360.0 * arm / arms;
      shapes.add(
          new Polygon(
              arm % 2 == 0 ? RED : colour(0xffd23f),
              List.of(
                  hub,
                  hub.towards(aim, radius, 0),
                  hub.towards(aim, 0.55 * radius, 0.35 * radius))));
    }
    disc(CREAM, pinwheel, 0.14 * radius);
    return drawingOf(pinwheel);
  }

  @Override
  public DevicePicture bell(Bell bell) {
    double radius = Math.max(bell.dials().get(Bell.RADIUS), 0.16 * bell.dials().get(Bell.HEIGHT));
    disc(colour(0x8f6a06), bell, radius);
    disc(colour(0xffd23f), bell, 0.8 * radius);
    disc(colour(0x8f6a06), bell, 0.25 * radius);
    return new ShapeDevicePicture(List.copyOf(shapes), Footprint.disc(bell.at(), radius), size);
  }

  private void portal(PortalPair pair, Point end, Color glow, double radius, Color depth) {
    shapes.add(new Disc(mix(glow, WHITE, 0.55), end, 1.12 * radius));
    shapes.add(new Disc(glow, end, radius));
    shapes.add(new Disc(depth, end, 0.78 * radius));
    pair.name()
        .codePoints()
        .limit(1)
        .forEach(initial -> shapes.add(new Letter(WHITE, end, Character.toString(initial))));
  }

  private void rod(Color colour, Point from, Point to, double width) {
    shapes.add(Polygon.line(colour, from, to, width));
    shapes.add(new Disc(colour, from, width / 2));
    shapes.add(new Disc(colour, to, width / 2));
  }

  private void disc(Color colour, Device device, double radius) {
    shapes.add(new Disc(colour, device.at(), radius));
  }

  private ShapeDevicePicture drawingOf(Device device) {
    return new ShapeDevicePicture(List.copyOf(shapes), device.footprintOn(hole), size);
  }

  private static Color faint(Color colour, int alpha) {
    return new Color(colour.getRGB(), alpha);
  }
}
