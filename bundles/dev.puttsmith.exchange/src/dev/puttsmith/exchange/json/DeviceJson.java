package dev.puttsmith.exchange.json;

import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.physics.BankFixture;
import dev.puttsmith.physics.BellFixture;
import dev.puttsmith.physics.BouncePadFixture;
import dev.puttsmith.physics.BumperFixture;
import dev.puttsmith.physics.FanFixture;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.GateFixture;
import dev.puttsmith.physics.LoopFixture;
import dev.puttsmith.physics.PickupFixture;
import dev.puttsmith.physics.PinwheelFixture;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.PortalFixture;
import dev.puttsmith.physics.WaterWheelFixture;
import dev.puttsmith.physics.WindmillFixture;

/** A device in the export, measured in the hole's unit. */
final class DeviceJson implements Fixture.Visitor<DataBuilder> {
  private DeviceJson() {}

  static DataBuilder of(Fixture fixture) {
    return fixture.accept(new DeviceJson());
  }

  @Override
  public DataBuilder bumper(BumperFixture bumper) {
    return device("bumper", bumper.centre())
        .with("radius", bumper.radius())
        .with("top", bumper.top())
        .with("bounce", bumper.bounce());
  }

  @Override
  public DataBuilder portal(PortalFixture portal) {
    return device("portal", portal.centre())
        .with("radius", portal.radius())
        .with("exit", portal.exit())
        .with("heading", portal.heading());
  }

  @Override
  public DataBuilder gate(GateFixture gateFixture) {
    return device("gate", gateFixture.centre())
        .with("angle", gateFixture.angle())
        .with("length", gateFixture.length())
        .with("thickness", gateFixture.thickness())
        .with("top", gateFixture.top())
        .with("amplitude", gateFixture.amplitude())
        .with("speed", gateFixture.speed())
        .with("phase", gateFixture.phase());
  }

  @Override
  public DataBuilder bank(BankFixture bank) {
    return device("bank", bank.line().from())
        .with("to", bank.line().to())
        .with("thickness", bank.thickness())
        .with("top", bank.top());
  }

  @Override
  public DataBuilder bouncePad(BouncePadFixture pad) {
    return device("pad", pad.centre())
        .with("radius", pad.radius())
        .with("angle", pad.angle())
        .with("speed", pad.speed())
        .with("lift", pad.lift());
  }

  @Override
  public DataBuilder fan(FanFixture fan) {
    return device("fan", fan.centre())
        .with("radius", fan.radius())
        .with("top", fan.top())
        .with("angle", fan.angle())
        .with("reach", fan.reach())
        .with("width", fan.width())
        .with("strength", fan.strength());
  }

  @Override
  public DataBuilder waterWheel(WaterWheelFixture wheel) {
    return device("wheel", wheel.centre())
        .with("radius", wheel.radius())
        .with("top", wheel.top())
        .with("angle", wheel.angle())
        .with("spouts", wheel.spouts())
        .with("carry", wheel.carry())
        .with("rush", wheel.rush())
        .with("speed", wheel.speed())
        .with("period", wheel.period());
  }

  @Override
  public DataBuilder windmill(WindmillFixture windmillFixture) {
    return device("windmill", windmillFixture.centre())
        .with("angle", windmillFixture.angle())
        .with("width", windmillFixture.width())
        .with("depth", windmillFixture.depth())
        .with("top", windmillFixture.top())
        .with("opening", windmillFixture.opening())
        .with("blades", windmillFixture.blades())
        .with("period", windmillFixture.period())
        .with("phase", windmillFixture.phase())
        .with("blocked", windmillFixture.blocked());
  }

  @Override
  public DataBuilder pickup(PickupFixture pickup) {
    return device("pickup", pickup.centre())
        .with("radius", pickup.radius())
        .with("health", pickup.health());
  }

  @Override
  public DataBuilder loop(LoopFixture loop) {
    return device("loop", loop.entry())
        .with("exit", loop.exit())
        .with("angle", loop.angle())
        .with("radius", loop.radius())
        .with("width", loop.width());
  }

  @Override
  public DataBuilder pinwheel(PinwheelFixture pinwheelFixture) {
    return device("pinwheel", pinwheelFixture.centre())
        .with("radius", pinwheelFixture.post())
        .with("reach", pinwheelFixture.reach())
        .with("thickness", pinwheelFixture.thickness())
        .with("top", pinwheelFixture.top())
        .with("blades", pinwheelFixture.arms())
        .with("period", pinwheelFixture.period())
        .with("phase", pinwheelFixture.phase());
  }

  @Override
  public DataBuilder bell(BellFixture bell) {
    return device("bell", bell.centre()).with("radius", bell.radius()).with("top", bell.top());
  }

  private static DataBuilder device(String kind, Point centre) {
    return new DataBuilder().with("kind", kind).with("at", centre);
  }
}
