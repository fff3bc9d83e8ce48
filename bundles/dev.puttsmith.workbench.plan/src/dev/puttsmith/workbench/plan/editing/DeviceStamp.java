package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Pipe;
import dev.puttsmith.game.Platform;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.Switch;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.widgets.PlatformKeys;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A device that can be placed: one of each kind, or a file's preset or entity.
 *
 * @param device as a click places it, standing at (0, 0)
 * @param preset the name of the preset or the kind of entity that it is
 */
public record DeviceStamp(
    String label, String description, Device device, Optional<String> preset) {
  private static final Point ORIGIN = new Point(0, 0);

  public static final DeviceStamp GATE =
      of(new Gate(ORIGIN, 1.5, 1, 1.5, 0, 0), "A bar that slides to and fro");
  public static final DeviceStamp BANK =
      of(new Bank(ORIGIN, new Point(1.2, -0.7)), "A thin wall between any two points");
  public static final DeviceStamp PORTALS =
      of(new PortalPair("A", ORIGIN, new Point(0.8, -0.8)), "Two portals that lead to each other");

  private static final List<DeviceStamp> OTHERS =
      List.of(
          of(
              new Door("Door", ORIGIN, new Point(1.2, 0), false),
              "A wall that switches open and shut"),
          of(new Switch("Switch", ORIGIN), "Works doors when a ball rolls onto it"),
          of(
              new Pipe(ORIGIN, new Point(0.8, -0.8), Dials.NONE),
              "Takes the ball unseen to its outlet"),
          of(
              new Platform(ORIGIN, new Point(0, -1), Dials.NONE),
              "Ferries a rolling ball over water"));

  public static List<DeviceStamp> builtIn() {
    return Stream.concat(
            Stream.concat(Stream.of(BANK, GATE, PORTALS), OTHERS.stream()),
            Stream.of(DeviceKind.values()).map(DeviceStamp::of))
        .toList();
  }

  public static DeviceStamp of(DeviceKind kind) {
    return of(kind.at(ORIGIN), kind.description());
  }

  public static DeviceStamp of(Preset preset) {
    String kind = "A preset " + DeviceOperations.nounOf(preset.device());
    String dials =
        preset.device() instanceof Gadget gadget ? GestureNumbers.text(gadget.dials()) : "";
    return new DeviceStamp(
        preset.title(),
        kind + dials,
        preset.device().withInfo(preset.device().info().withPreset(preset.name())),
        Optional.of(preset.name()));
  }

  /** A zone gets a name, so that shots report it. */
  public static DeviceStamp of(EntityKind kind) {
    Entity entity = kind.at(ORIGIN);
    return new DeviceStamp(
        kind.title(),
        "An entity for your game, which no ball meets",
        kind.shape() == EntityKind.Shape.POINT ? entity : entity.named(kind.name()),
        Optional.of(kind.name()));
  }

  /** The presets and then the entities that a file can see. */
  public static List<DeviceStamp> ownOf(Snapshot file) {
    return Stream.concat(
            file.presets().stream().map(DeviceStamp::of),
            file.entities().stream().map(DeviceStamp::of))
        .toList();
  }

  private static DeviceStamp of(Device device, String description) {
    return new DeviceStamp(device.label(), description, device, Optional.empty());
  }

  /** How to place it. */
  String advice() {
    if (device instanceof Gadget gadget) {
      return gadget.kind().turns() ? "Click, or drag to aim it" : "Click, or drag out its size";
    }
    if (device instanceof Entity entity) {
      return entity.kind().shape() == EntityKind.Shape.POINT
          ? "Click to place it"
          : "Click, or drag out its size";
    }
    if (device instanceof Switch) {
      return "Drag from its place to the door that it works";
    }
    if (device instanceof Bank || device instanceof Door) {
      return "Drag from end to end; " + PlatformKeys.CONTROL + " lets go of angles and walls";
    }
    return device instanceof Gate ? "Click, or drag out its travel" : "Drag from one to the other";
  }

  /** As a file now has it, or else its plain kind. */
  DeviceStamp among(List<DeviceStamp> own) {
    return Stream.concat(
            own.stream()
                .filter(
                    stamp ->
                        stamp.preset.equals(preset)
                            && stamp.device instanceof Entity == device instanceof Entity),
            builtIn().stream().filter(stamp -> stamp.device.keyword().equals(device.keyword())))
        .findFirst()
        .orElse(GATE);
  }
}
