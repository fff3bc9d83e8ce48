package dev.puttsmith.exchange.json;

import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.physics.BankFixture;
import dev.puttsmith.physics.BlockFixture;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.Hazard;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.SurfaceOverrides;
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
      if (value instanceof PathLeg line) {
        device.with("at", line.from()).with("to", line.to()).with("turn", unless(0, line.turn()));
      } else if (value instanceof SurfaceOverrides finish) {
        device.with(of(finish));
      } else if (fixture instanceof BlockFixture block && value == block.outline()) {
        device
            .with("at", block.centre())
            .with(
                name,
                block.outline(),
                leg ->
                    new DataBuilder()
                        .with("at", leg.from())
                        .with("to", leg.to())
                        .with("turn", leg.turn()));
      } else if (fixture instanceof BankFixture && value.equals(false)) {
        continue;
      } else if (value instanceof OptionalDouble number) {
        device.with(name, number);
      } else {
        device.with(name, Optional.of(value), plain -> plain);
      }
    }
    return device;
  }

  /** Only what differs from the usual. */
  static DataBuilder of(SurfaceOverrides surface) {
    Hazard hazard = surface.hazard();
    return new DataBuilder()
        .with("friction", surface.friction())
        .with("bounce", surface.bounce())
        .with("grip", surface.grip())
        .with("kick", unless(0, surface.kick()))
        .with("push", Optional.of(surface.push()).filter(any -> surface.pushes()), push -> push)
        .with(
            "hazard",
            Optional.of(hazard).filter(any -> !hazard.equals(Hazard.USUAL)),
            any ->
                new DataBuilder()
                    .with("penalty", hazard.penalty())
                    .with("returns", hazard.returns())
                    .with("drowns", hazard.drowns()));
  }

  private static OptionalDouble unless(double usual, double value) {
    return value == usual ? OptionalDouble.empty() : OptionalDouble.of(value);
  }

  private static Object valueOf(RecordComponent component, Fixture fixture) {
    try {
      return component.getAccessor().invoke(fixture);
    } catch (ReflectiveOperationException hidden) {
      throw new IllegalStateException("A fixture must be a public record: " + fixture, hidden);
    }
  }
}
