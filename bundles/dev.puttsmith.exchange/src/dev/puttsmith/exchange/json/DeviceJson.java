package dev.puttsmith.exchange.json;

import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.Segment;
import java.lang.reflect.RecordComponent;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** A device in the export, measured in the hole's unit: its fixture, component by component. */
final class DeviceJson {
  /** The components that are published under another name. */
  private static final Map<String, String> NAMES =
      Map.of("centre", "at", "entry", "at", "post", "radius", "arms", "blades");

  private DeviceJson() {}

  static DataBuilder of(Fixture fixture) {
    DataBuilder device = new DataBuilder().with("kind", fixture.keyword());
    for (RecordComponent component : fixture.getClass().getRecordComponents()) {
      String name = NAMES.getOrDefault(component.getName(), component.getName());
      Object value = valueOf(component, fixture);
      if (value instanceof Segment line) {
        device.with("at", line.from()).with("to", line.to());
      } else if (value instanceof OptionalDouble number) {
        device.with(name, number);
      } else {
        device.with(name, Optional.of(value), plain -> plain);
      }
    }
    return device;
  }

  private static Object valueOf(RecordComponent component, Fixture fixture) {
    try {
      return component.getAccessor().invoke(fixture);
    } catch (ReflectiveOperationException hidden) {
      throw new IllegalStateException("A fixture must be a public record: " + fixture, hidden);
    }
  }
}
