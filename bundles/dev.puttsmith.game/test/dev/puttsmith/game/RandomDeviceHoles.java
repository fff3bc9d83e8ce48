package dev.puttsmith.game;

import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** Random holes with own tiles, and with devices that may overlap anything but the tee. */
record RandomDeviceHoles(Random random, TileMap map) {
  static final List<Function<RandomDeviceHoles, Device>> ALL =
      List.of(
          RandomDeviceHoles::bank,
          RandomDeviceHoles::portals,
          RandomDeviceHoles::bumper,
          RandomDeviceHoles::pad,
          RandomDeviceHoles::fan,
          RandomDeviceHoles::wheel,
          RandomDeviceHoles::mill,
          RandomDeviceHoles::pickup);

  private static final List<OwnTile> TILES =
      List.of(
          TestHoles.own('i', Tile.GREEN, Dials.NONE.with(TileDials.FRICTION, 0.4)),
          TestHoles.own(
              'm', Tile.SAND, Dials.NONE.with(TileDials.FRICTION, 8).with(TileDials.BOUNCE, 2)),
          TestHoles.own('b', Tile.BLOCK, Dials.NONE.with(TileDials.BOUNCE, 1.6)));

  static Hole on(Random random, String tiles, List<Function<RandomDeviceHoles, Device>> kinds) {
    Hole bare = TestHoles.random(random, tiles, 10, false);
    Hole hole = bare.withMap(bare.map().withOwnTiles(TILES));
    RandomDeviceHoles scatter = new RandomDeviceHoles(random, hole.map());
    Footprint tee = Footprint.of(hole.map().first(Tile.TEE).orElseThrow());
    return hole.withDevices(
        Stream.generate(() -> kinds.get(random.nextInt(kinds.size())).apply(scatter))
            .limit(2 + random.nextInt(6))
            .filter(device -> !device.footprintOn(hole).overlaps(tee))
            .toList());
  }

  Device bank() {
    return new Bank(place(), place());
  }

  Device portals() {
    Dials exit = random.nextBoolean() ? Dials.NONE.with(PortalPairDials.EXIT, angle()) : Dials.NONE;
    return new PortalPair("Pair", place(), place(), random.nextBoolean(), exit);
  }

  Device bumper() {
    return DeviceKind.BUMPER
        .at(place())
        .with(BumperDials.RADIUS, between(0.1, 0.9))
        .with(BumperDials.KICK, between(0, 2));
  }

  Gadget flatPad() {
    return facing(DeviceKind.PAD)
        .with(BouncePadDials.SPEED, between(1, 12))
        .with(BouncePadDials.RADIUS, random.nextBoolean() ? 0.5 : between(0.2, 1));
  }

  Device pad() {
    return flatPad().with(BouncePadDials.LIFT, random.nextBoolean() ? 0 : between(0, 60));
  }

  Device fan() {
    return facing(DeviceKind.FAN)
        .with(FanDials.STRENGTH, between(0, 15))
        .with(FanDials.REACH, 1 + random.nextInt(8))
        .with(FanDials.WIDTH, 1 + random.nextInt(4));
  }

  Device wheel() {
    return facing(DeviceKind.WHEEL)
        .with(WaterWheelDials.SPOUTS, 3 + random.nextInt(4))
        .with(WaterWheelDials.CARRY, random.nextInt(5) - 2)
        .with(WaterWheelDials.SPEED, between(1, 7))
        .with(WaterWheelDials.PERIOD, between(0.5, 3));
  }

  Device mill() {
    return facing(DeviceKind.WINDMILL)
        .with(WindmillDials.OPENING, between(0.2, 1.5))
        .with(WindmillDials.WIDTH, between(1, 4))
        .with(WindmillDials.DEPTH, random.nextBoolean() ? 0.7 : between(0.2, 2))
        .with(WindmillDials.PHASE, angle());
  }

  Device pickup() {
    return DeviceKind.PICKUP.at(place());
  }

  private Gadget facing(DeviceKind kind) {
    return kind.at(place()).with(DirectedGadgetDials.ANGLE, angle());
  }

  /** Half are on the grid, where things coincide. */
  private Point place() {
    return random.nextBoolean()
        ? new Point(random.nextInt(2 * map.width()) / 2.0, random.nextInt(2 * map.height()) / 2.0)
        : new Point(between(-0.5, map.width() - 0.5), between(-0.5, map.height() - 0.5));
  }

  private double angle() {
    return random.nextBoolean() ? 45 * random.nextInt(8) : between(0, 360);
  }

  private double between(double least, double greatest) {
    return least + random.nextDouble() * (greatest - least);
  }
}
