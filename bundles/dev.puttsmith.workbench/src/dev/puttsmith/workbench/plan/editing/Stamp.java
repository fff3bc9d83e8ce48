package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Preset;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A device that can be placed: one of each kind, or a file's preset.
 *
 * @param device as a click places it, standing at (0, 0)
 * @param preset the name of the preset that it is
 */
public record Stamp(String label, String description, Device device, Optional<String> preset) {
  private static final Point ORIGIN = new Point(0, 0);

  public static final Stamp GATE =
      of(new Gate(ORIGIN, 1.5, 1, 1.5, 0, 0), "A bar that slides to and fro");
  public static final Stamp BANK =
      of(new Bank(ORIGIN, new Point(1.2, -0.7)), "A thin wall between any two points");
  public static final Stamp PORTALS =
      of(new PortalPair("A", ORIGIN, new Point(0.8, -0.8)), "Two portals that lead to each other");

  public static List<Stamp> builtIn() {
    return Stream.concat(
            Stream.of(BANK, GATE, PORTALS), Stream.of(DeviceKind.values()).map(Stamp::of))
        .toList();
  }

  public static Stamp of(DeviceKind kind) {
    return of(kind.at(ORIGIN), kind.description());
  }

  public static Stamp of(Preset preset) {
    String kind = "A preset " + Devices.nounOf(preset.device());
    String dials = preset.device() instanceof Gadget gadget ? Numbers.text(gadget.dials()) : "";
    return new Stamp(preset.title(), kind + dials, preset.device(), Optional.of(preset.name()));
  }

  private static Stamp of(Device device, String description) {
    return new Stamp(device.label(), description, device, Optional.empty());
  }

  /** A preset as a file now has it, or else its plain kind. */
  Stamp among(List<Preset> presets) {
    return Stream.concat(
            presets.stream().map(Stamp::of).filter(stamp -> stamp.preset.equals(preset)),
            builtIn().stream().filter(stamp -> stamp.device.label().equals(device.label())))
        .findFirst()
        .orElseThrow();
  }
}
