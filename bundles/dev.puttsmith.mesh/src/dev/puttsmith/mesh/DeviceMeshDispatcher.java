package dev.puttsmith.mesh;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Bell;
import dev.puttsmith.game.BouncePad;
import dev.puttsmith.game.Bumper;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Fan;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Pickup;
import dev.puttsmith.game.Pinwheel;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Stone;
import dev.puttsmith.game.WaterWheel;
import dev.puttsmith.game.Windmill;
import dev.puttsmith.physics.PickupFixture;
import java.util.List;

/**
 * Passes each device to the class that builds its mesh. Each visit returns the parts that disappear
 * when the ball takes a pickup.
 *
 * @param number the device's position among those of the hole, from 1, for the names of its parts
 */
record DeviceMeshDispatcher(HoleDimensions dimensions, ModelPartCollector collector, int number)
    implements Device.Visitor<List<ModelPart>> {
  @Override
  public List<ModelPart> gate(Gate gate) {
    new GateMesh(dimensions, collector).build(gate.fixtureOn(dimensions.hole()), "gate-" + number);
    return List.of();
  }

  @Override
  public List<ModelPart> bank(Bank bank) {
    new BlockAndBankMesh(dimensions, collector).freeBank(bank.fixtureOn(dimensions.hole()));
    return List.of();
  }

  @Override
  public List<ModelPart> portalPair(PortalPair pair) {
    new PortalMesh(dimensions, collector).build(pair, "portal-" + number);
    return List.of();
  }

  @Override
  public List<ModelPart> bumper(Bumper bumper) {
    new BumperMesh(dimensions, collector).build(bumper.fixtureOn(dimensions.hole()), bumper.art());
    return List.of();
  }

  @Override
  public List<ModelPart> pad(BouncePad pad) {
    new BouncePadMesh(dimensions, collector)
        .build(pad.fixtureOn(dimensions.hole()), pad.art(), nameOf(pad));
    return List.of();
  }

  @Override
  public List<ModelPart> fan(Fan fan) {
    new FanMesh(dimensions, collector)
        .build(fan.fixtureOn(dimensions.hole()), fan.art(), nameOf(fan));
    return List.of();
  }

  @Override
  public List<ModelPart> wheel(WaterWheel wheel) {
    new WaterWheelMesh(dimensions, collector)
        .build(wheel.fixtureOn(dimensions.hole()), wheel.art(), nameOf(wheel));
    return List.of();
  }

  @Override
  public List<ModelPart> windmill(Windmill mill) {
    if (dimensions.hasMap()) {
      new WindmillMesh(dimensions, collector)
          .build(mill.fixtureOn(dimensions.hole()), mill.art(), nameOf(mill));
    } else {
      new DutchWindmillMesh(dimensions, collector, mill.fixtureOn(dimensions.hole()))
          .build(mill.art(), nameOf(mill));
    }
    return List.of();
  }

  @Override
  public List<ModelPart> pickup(Pickup pickup) {
    PickupFixture pickupFixture = pickup.fixtureOn(dimensions.hole());
    return List.of(
        new PickupMesh(dimensions, collector).build(pickupFixture, pickup.art(), nameOf(pickup)));
  }

  @Override
  public List<ModelPart> stone(Stone stone) {
    new StoneMesh(dimensions, collector).build(stone.fixtureOn(dimensions.hole()), stone.art());
    return List.of();
  }

  @Override
  public List<ModelPart> pinwheel(Pinwheel pinwheel) {
    new PinwheelMesh(dimensions, collector)
        .build(pinwheel.fixtureOn(dimensions.hole()), pinwheel.art(), nameOf(pinwheel));
    return List.of();
  }

  @Override
  public List<ModelPart> bell(Bell bell) {
    new BellMesh(dimensions, collector).build(bell.fixtureOn(dimensions.hole()), bell.art());
    return List.of();
  }

  private String nameOf(Gadget gadget) {
    return gadget.kind().keyword() + "-" + number;
  }
}
