package dev.puttsmith.exchange.json;

import com.google.gson.JsonElement;
import dev.puttsmith.physics.Bumper;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Portal;
import dev.puttsmith.physics.Slider;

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
        .with("top", bumper.top());
  }

  @Override
  public Fields portal(Portal portal) {
    return device("portal", portal.centre())
        .with("radius", portal.radius())
        .with("exit", portal.exit());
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

  private static Fields device(String kind, Point centre) {
    return new Fields().with("kind", kind).with("at", centre);
  }
}
