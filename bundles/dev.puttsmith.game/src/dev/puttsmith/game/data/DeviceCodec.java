package dev.puttsmith.game.data;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceInfo;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Pipe;
import dev.puttsmith.game.Platform;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.PortalPairDials;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.Switch;
import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Converts devices to and from JSON trees, as they are written, in tiles. */
final class DeviceCodec implements Device.GadgetVisitor<DataBuilder> {
  private DeviceCodec() {}

  static DataBuilder of(Device device) {
    DataBuilder data = device.accept(new DeviceCodec());
    return device instanceof Entity
        ? data
        : data.with("name", given(device.name()), name -> name)
            .with("preset", given(device.info().preset()), name -> name)
            .with(EntityCodec.memberOf(device.info().properties()));
  }

  static Optional<String> given(String text) {
    return Optional.of(text).filter(any -> !text.isEmpty());
  }

  static Device device(DataReader data) {
    Function<String, String> text = key -> data.get(key).present().map(DataReader::text).orElse("");
    return bare(data)
        .withInfo(
            new DeviceInfo(
                text.apply("name"), text.apply("preset"), EntityCodec.propertiesOf(data)));
  }

  private static Device bare(DataReader data) {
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
      case "bank" ->
          new Bank(pathOf(data), dialsOf(data), data.get("oneWay").present().isPresent());
      case "area" ->
          new Area(
              data.get("like").oneOf(Area.BASES, DataBuilder::word),
              data.get("tile").present().map(HoleCodec::ownTile),
              pathOf(data),
              dialsOf(data));
      case "portal" ->
          new PortalPair(
              data.get("name").text(),
              at,
              data.get("to").point(),
              data.get("oneWay").flag(),
              data.get("exit")
                  .present()
                  .map(exit -> dialsOf(data).with(PortalPairDials.EXIT, exit.number()))
                  .orElse(dialsOf(data)));
      case "pipe" -> new Pipe(at, data.get("to").point(), dialsOf(data));
      case "platform" -> new Platform(at, data.get("to").point(), dialsOf(data));
      case "door" ->
          new Door(data.get("name").text(), at, data.get("to").point(), data.get("open").flag());
      case "switch" ->
          new Switch(
              data.get("name").text(),
              at,
              data.get("opens").each(DataReader::text),
              data.get("shuts").each(DataReader::text),
              data.get("toggles").each(DataReader::text),
              dialsOf(data));
      default ->
          kind.oneOf(List.of(DeviceKind.values()), DeviceKind::keyword)
              .at(at, data.get("dials").dials(), ThemeCodec.artOf(data));
    };
  }

  private static Dials dialsOf(DataReader data) {
    return data.get("dials").present().map(DataReader::dials).orElse(Dials.NONE);
  }

  /** One straight line has only its {@code to}. */
  static ShapePath pathOf(DataReader data) {
    Function<DataReader, ShapePath.Step> step =
        each ->
            new ShapePath.Step(
                each.get("via").present().map(DataReader::point), each.get("to").point());
    return new ShapePath(
        data.get("at").point(),
        data.get("steps")
            .present()
            .map(steps -> steps.each(step))
            .orElseGet(() -> List.of(step.apply(data))));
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
    return placed(gate)
        .with("length", gate.length())
        .with("amplitude", gate.amplitude())
        .with("speed", gate.speed())
        .with("phase", gate.phase())
        .with("angle", gate.angle());
  }

  @Override
  public DataBuilder bank(Bank bank) {
    DataBuilder data = tuned(bank, bank.dials()).with("to", bank.to());
    data = bank.path().points().size() == 2 ? data : withSteps(data, bank.path());
    return bank.oneWay() ? data.with("oneWay", true) : data;
  }

  @Override
  public DataBuilder area(Area area) {
    return withSteps(tuned(area, area.dials()), area.path())
        .with("like", area.like())
        .with("tile", area.tile(), HoleCodec::of);
  }

  @Override
  public DataBuilder pipe(Pipe pipe) {
    return tuned(pipe, pipe.dials()).with("to", pipe.to());
  }

  @Override
  public DataBuilder platform(Platform platform) {
    return tuned(platform, platform.dials()).with("to", platform.to());
  }

  @Override
  public DataBuilder door(Door door) {
    return placed(door).with("to", door.to()).with("open", door.open());
  }

  @Override
  public DataBuilder pressSwitch(Switch wired) {
    return tuned(wired, wired.dials())
        .with("opens", wired.opens())
        .with("shuts", wired.shuts())
        .with("toggles", wired.toggles());
  }

  @Override
  public DataBuilder portalPair(PortalPair pair) {
    return tuned(pair, pair.dials().without(PortalPairDials.EXIT))
        .with("to", pair.to())
        .with("oneWay", pair.oneWay())
        .with("exit", pair.exit());
  }

  @Override
  public DataBuilder gadget(Gadget gadget) {
    return placed(gadget).with("dials", gadget.dials()).with("art", gadget.art(), ThemeCodec::of);
  }

  @Override
  public DataBuilder entity(Entity entity) {
    return EntityCodec.of(entity);
  }

  private static DataBuilder placed(Device device) {
    return new DataBuilder().with("kind", device.keyword()).with("at", device.at());
  }

  private static DataBuilder tuned(Device device, Dials dials) {
    return dials.stated().isEmpty() ? placed(device) : placed(device).with("dials", dials);
  }

  static DataBuilder withSteps(DataBuilder data, ShapePath path) {
    return data.with(
        "steps",
        path.steps(),
        step -> new DataBuilder().with("via", step.via(), via -> via).with("to", step.to()));
  }
}
