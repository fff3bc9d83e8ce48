package dev.puttsmith.game.data;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Preset;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.OptionalDouble;

/** Converts devices to and from JSON trees, as they are written, in tiles. */
final class DeviceCodec implements Device.GadgetVisitor<DataBuilder> {
  private DeviceCodec() {}

  static DataBuilder of(Device device) {
    return device.accept(new DeviceCodec());
  }

  static Device device(DataReader data) {
    DataReader kind = data.get("kind");
    Point at = data.get("at").point();
    return switch (kind.text()) {
      case "gate" ->
          new Gate(
              at,
              data.get("length").number(),
              data.get("amplitude").number(),
              data.get("speed").number(),
              data.get("phase").number(),
              data.get("angle").number());
      case "bank" -> new Bank(at, data.get("to").point());
      case "portal" ->
          new PortalPair(
              data.get("name").text(),
              at,
              data.get("to").point(),
              data.get("oneWay").flag(),
              data.get("exit")
                  .present()
                  .map(exit -> OptionalDouble.of(exit.number()))
                  .orElse(OptionalDouble.empty()));
      default ->
          kind.oneOf(List.of(DeviceKind.values()), DeviceKind::keyword)
              .at(at, data.get("dials").dials(), ThemeCodec.artOf(data));
    };
  }

  static DataBuilder of(Preset preset) {
    return new DataBuilder()
        .with("name", preset.name())
        .with("title", preset.title())
        .with("device", of(preset.device()));
  }

  static Preset preset(DataReader data) {
    return new Preset(
        data.get("name").text(), data.get("title").text(), device(data.get("device")));
  }

  @Override
  public DataBuilder gate(Gate gate) {
    return placed("gate", gate)
        .with("length", gate.length())
        .with("amplitude", gate.amplitude())
        .with("speed", gate.speed())
        .with("phase", gate.phase())
        .with("angle", gate.angle());
  }

  @Override
  public DataBuilder bank(Bank bank) {
    return placed("bank", bank).with("to", bank.to());
  }

  @Override
  public DataBuilder portalPair(PortalPair pair) {
    return placed("portal", pair)
        .with("to", pair.to())
        .with("name", pair.name())
        .with("oneWay", pair.oneWay())
        .with("exit", pair.exit());
  }

  @Override
  public DataBuilder gadget(Gadget gadget) {
    return placed(gadget.kind().keyword(), gadget)
        .with("dials", gadget.dials())
        .with("art", gadget.art(), ThemeCodec::of);
  }

  private static DataBuilder placed(String kind, Device device) {
    return new DataBuilder().with("kind", kind).with("at", device.at());
  }
}
