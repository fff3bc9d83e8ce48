package dev.puttsmith.mesh;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Bell;
import dev.puttsmith.game.BouncePad;
import dev.puttsmith.game.Bumper;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Fan;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Magnet;
import dev.puttsmith.game.Pickup;
import dev.puttsmith.game.Pinwheel;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Stone;
import dev.puttsmith.game.WaterWheel;
import dev.puttsmith.game.Windmill;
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
        new BlockAndBankMesh(dimensions, collector).freeBank(bank.fixtureOn(dimensions.hole()));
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

  private String nameOf(Gadget gadget) {
    return gadget.kind().keyword() + "-" + number;
  }
}
