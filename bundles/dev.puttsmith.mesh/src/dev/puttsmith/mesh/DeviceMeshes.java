package dev.puttsmith.mesh;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Bell;
import dev.puttsmith.game.BouncePad;
import dev.puttsmith.game.Bumper;
import dev.puttsmith.game.Cup;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Fan;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Magnet;
import dev.puttsmith.game.Mound;
import dev.puttsmith.game.MoundDials;
import dev.puttsmith.game.Pickup;
import dev.puttsmith.game.Pinwheel;
import dev.puttsmith.game.Pipe;
import dev.puttsmith.game.Platform;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Stone;
import dev.puttsmith.game.Switch;
import dev.puttsmith.game.Tee;
import dev.puttsmith.game.WaterWheel;
import dev.puttsmith.game.Windmill;
import dev.puttsmith.physics.BankFixture;
import dev.puttsmith.physics.BlockFixture;
import dev.puttsmith.physics.WindmillFixture;

/**
 * How each kind of device adds its mesh to a model. This is the only place in the bundle that a new
 * kind needs: a small mesh is written in its method, and a larger one gets a class.
 *
 * @param number the device's position among those of the hole, from 1, for the names of its parts
 */
record DeviceMeshes(HoleDimensions dimensions, ModelPartCollector collector, int number)
    implements Device.Visitor<Runnable> {
  @Override
  public Runnable gate(Gate gate) {
    return () ->
        new GateMesh(dimensions, collector)
            .build(gate.fixtureOn(dimensions.hole()), "gate-" + number);
  }

  @Override
  public Runnable bank(Bank bank) {
    return () ->
        bank.fixturesOn(dimensions.hole())
            .forEach(
                leg ->
                    collector
                        .layers()
                        .matte()
                        .naming(
                            "rail",
                            () -> new BankMesh(dimensions, collector).build((BankFixture) leg)));
  }

  /** Its ground is meshed with the rest. */
  @Override
  public Runnable area(Area area) {
    return () -> {
      area.fixturesOn(dimensions.hole())
          .forEach(
              block ->
                  new StandingBlockMesh(dimensions, collector)
                      .build(area.tile().orElseThrow(), (BlockFixture) block, nameOf(area)));
      new SurfaceMarkMesh(dimensions, collector).ofArea(area, nameOf(area));
    };
  }

  @Override
  public Runnable pipe(Pipe pipe) {
    return () -> new PipeMesh(dimensions, collector).build(pipe.fixtureOn(dimensions.hole()));
  }

  @Override
  public Runnable platform(Platform platform) {
    return () ->
        new PlatformMesh(dimensions, collector)
            .build(platform.fixtureOn(dimensions.hole()), nameOf(platform));
  }

  @Override
  public Runnable door(Door door) {
    return () ->
        new DoorMesh(dimensions, collector).door(door.fixtureOn(dimensions.hole()), nameOf(door));
  }

  @Override
  public Runnable pressSwitch(Switch wired) {
    return () -> new DoorMesh(dimensions, collector).button(wired);
  }

  @Override
  public Runnable cup(Cup cup) {
    return () -> {
      new TeeAndCupMesh(dimensions, collector.layers()).cup(footOf(cup));
      standArt(cup, dimensions.tile());
    };
  }

  @Override
  public Runnable tee(Tee tee) {
    return () ->
        new TeeAndCupMesh(
                dimensions,
                collector.layersUnder(
                    tee.art(),
                    footOf(tee).raised(dimensions.decalOffset()).scaled(dimensions.tile()),
                    false))
            .tee(footOf(tee));
  }

  /** It is meshed with the ground. */
  @Override
  public Runnable mound(Mound mound) {
    return () -> standArt(mound, 2 * mound.dials().get(MoundDials.RADIUS) * dimensions.tile());
  }

  /** What is a part of the ground stays under the designer's art. */
  private void standArt(Gadget gadget, double width) {
    if (gadget.art().isPresent()) {
      collector.layersUnder(
          gadget.art(), footOf(gadget).raised(dimensions.decalOffset()).scaled(width), false);
    }
  }

  private Pose footOf(Device device) {
    return dimensions.levels().leaning(dimensions.hole().toScene(device.at()), 0);
  }

  @Override
  public Runnable portalPair(PortalPair pair) {
    return () -> new PortalMesh(dimensions, collector).build(pair, "portal-" + number);
  }

  @Override
  public Runnable bumper(Bumper bumper) {
    return () ->
        new BumperMesh(dimensions, collector)
            .build(bumper.fixtureOn(dimensions.hole()), bumper.art());
  }

  @Override
  public Runnable pad(BouncePad pad) {
    return () ->
        new BouncePadMesh(dimensions, collector)
            .build(pad.fixtureOn(dimensions.hole()), pad.art(), nameOf(pad));
  }

  @Override
  public Runnable fan(Fan fan) {
    return () ->
        new FanMesh(dimensions, collector)
            .build(fan.fixtureOn(dimensions.hole()), fan.art(), nameOf(fan));
  }

  @Override
  public Runnable wheel(WaterWheel wheel) {
    return () ->
        new WaterWheelMesh(dimensions, collector)
            .build(wheel.fixtureOn(dimensions.hole()), wheel.art(), nameOf(wheel));
  }

  @Override
  public Runnable windmill(Windmill mill) {
    WindmillFixture fixture = mill.fixtureOn(dimensions.hole());
    return dimensions.hasMap()
        ? () -> new WindmillMesh(dimensions, collector).build(fixture, mill.art(), nameOf(mill))
        : () ->
            new DutchWindmillMesh(dimensions, collector, fixture).build(mill.art(), nameOf(mill));
  }

  @Override
  public Runnable pickup(Pickup pickup) {
    return () ->
        new PickupMesh(dimensions, collector)
            .build(pickup.fixtureOn(dimensions.hole()), pickup.art(), nameOf(pickup));
  }

  @Override
  public Runnable stone(Stone stone) {
    return () ->
        new StoneMesh(dimensions, collector).build(stone.fixtureOn(dimensions.hole()), stone.art());
  }

  @Override
  public Runnable pinwheel(Pinwheel pinwheel) {
    return () ->
        new PinwheelMesh(dimensions, collector)
            .build(pinwheel.fixtureOn(dimensions.hole()), pinwheel.art(), nameOf(pinwheel));
  }

  @Override
  public Runnable bell(Bell bell) {
    return () ->
        new BellMesh(dimensions, collector).build(bell.fixtureOn(dimensions.hole()), bell.art());
  }

  @Override
  public Runnable magnet(Magnet magnet) {
    return () ->
        new MagnetMesh(dimensions, collector)
            .build(magnet.fixtureOn(dimensions.hole()), magnet.art());
  }

  /** It is the designer's own game that shows it. */
  @Override
  public Runnable entity(Entity entity) {
    return () -> {};
  }

  private String nameOf(Device device) {
    return device.keyword() + "-" + number;
  }
}
