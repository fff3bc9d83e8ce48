package dev.puttsmith.exchange.json;

import com.google.gson.JsonElement;
import dev.puttsmith.physics.Bell;
import dev.puttsmith.physics.Blower;
import dev.puttsmith.physics.Bumper;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.Launcher;
import dev.puttsmith.physics.Loop;
import dev.puttsmith.physics.Mill;
import dev.puttsmith.physics.Plank;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Portal;
import dev.puttsmith.physics.Prize;
import dev.puttsmith.physics.Slider;
import dev.puttsmith.physics.Spinner;
import dev.puttsmith.physics.Turbine;

/** A device in the export, measured in the hole's unit. */
final class DeviceJson implements Fixture.Visitor<Fields> {
  private DeviceJson() {}

  static JsonElement of(Fixture fixture) {
    return fixture.accept(new DeviceJson()).json();
  }

  @Override
  public Fields bumper(Bumper bumper) {
    return device("bumper", bumper.centre())
        .with("radius", bumper.radius())
        .with("top", bumper.top())
        .with("bounce", bumper.bounce());
  }

  @Override
  public Fields portal(Portal portal) {
    return device("portal", portal.centre())
        .with("radius", portal.radius())
        .with("exit", portal.exit())
        .with("heading", portal.heading());
  }

  @Override
  public Fields slider(Slider slider) {
    return device("gate", slider.centre())
        .with("angle", slider.angle())
        .with("length", slider.length())
        .with("thickness", slider.thickness())
        .with("top", slider.top())
        .with("amplitude", slider.amplitude())
        .with("speed", slider.speed())
        .with("phase", slider.phase());
  }

  @Override
  public Fields plank(Plank plank) {
    return device("bank", plank.line().from())
        .with("to", plank.line().to())
        .with("thickness", plank.thickness())
        .with("top", plank.top());
  }

  @Override
  public Fields launcher(Launcher pad) {
    return device("pad", pad.centre())
        .with("radius", pad.radius())
        .with("angle", pad.angle())
        .with("speed", pad.speed())
        .with("lift", pad.lift());
  }

  @Override
  public Fields blower(Blower fan) {
    return device("fan", fan.centre())
        .with("radius", fan.radius())
        .with("top", fan.top())
        .with("angle", fan.angle())
        .with("reach", fan.reach())
        .with("width", fan.width())
        .with("strength", fan.strength());
  }

  @Override
  public Fields turbine(Turbine wheel) {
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
  public Fields mill(Mill mill) {
    return device("windmill", mill.centre())
        .with("angle", mill.angle())
        .with("width", mill.width())
        .with("depth", mill.depth())
        .with("top", mill.top())
        .with("opening", mill.opening())
        .with("blades", mill.blades())
        .with("period", mill.period())
        .with("phase", mill.phase())
        .with("blocked", mill.blocked());
  }

  @Override
  public Fields prize(Prize pickup) {
    return device("pickup", pickup.centre())
        .with("radius", pickup.radius())
        .with("health", pickup.health());
  }

  @Override
  public Fields loop(Loop loop) {
    return device("loop", loop.entry())
        .with("exit", loop.exit())
        .with("angle", loop.angle())
        .with("radius", loop.radius())
        .with("width", loop.width());
  }

  @Override
  public Fields spinner(Spinner spinner) {
    return device("pinwheel", spinner.centre())
        .with("radius", spinner.post())
        .with("reach", spinner.reach())
        .with("thickness", spinner.thickness())
        .with("top", spinner.top())
        .with("blades", spinner.arms())
        .with("period", spinner.period())
        .with("phase", spinner.phase());
  }

  @Override
  public Fields bell(Bell bell) {
    return device("bell", bell.centre()).with("radius", bell.radius()).with("top", bell.top());
  }

  private static Fields device(String kind, Point centre) {
    return new Fields().with("kind", kind).with("at", centre);
  }
}
