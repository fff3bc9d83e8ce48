package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.GateDials;
import dev.puttsmith.game.Pipe;
import dev.puttsmith.game.Platform;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.SpanningDevice;
import dev.puttsmith.game.Switch;
import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.physics.Point;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Writes devices as new clauses.
 *
 * @param file from which the paths of art start
 * @param presets those that a device may be placed from
 */
record DeviceClauseWriter(Path file, List<Preset> presets) implements Device.GadgetVisitor<String> {
  String of(Device device) {
    return device.accept(this) + PropertyEdits.blockOf(device);
  }

  @Override
  public String gate(Gate gate) {
    return "gate"
        + nameOf(gate)
        + " at "
        + NumberEdits.position(gate.at())
        + NumberEdits.setting(GateDials.LENGTH.keyword(), gate.length())
        + NumberEdits.setting(GateDials.AMPLITUDE.keyword(), gate.amplitude())
        + NumberEdits.setting(GateDials.SPEED.keyword(), gate.speed())
        + NumberEdits.optional(GateDials.PHASE.keyword(), gate.phase())
        + NumberEdits.optional(GateDials.ANGLE.keyword(), gate.angle());
  }

  @Override
  public String bank(Bank bank) {
    return "bank"
        + nameOf(bank)
        + pathOf(bank.path())
        + (bank.oneWay() ? " oneway" : "")
        + dialsOf(bank);
  }

  @Override
  public String area(Area area) {
    return "area "
        + area.surfaceName()
        + nameOf(area)
        + (area.isCircle() ? " circle" : "")
        + pathOf(area.path())
        + dialsOf(area);
  }

  @Override
  public String pipe(Pipe pipe) {
    return "pipe" + nameOf(pipe) + endsOf(pipe) + dialsOf(pipe);
  }

  @Override
  public String platform(Platform platform) {
    return "platform" + nameOf(platform) + endsOf(platform) + dialsOf(platform);
  }

  @Override
  public String door(Door door) {
    return "door" + nameOf(door) + endsOf(door) + (door.open() ? " open" : "");
  }

  @Override
  public String pressSwitch(Switch wired) {
    return "switch"
        + nameOf(wired)
        + " at "
        + NumberEdits.position(wired.at())
        + wires("opens", wired.opens())
        + wires("shuts", wired.shuts())
        + wires("toggles", wired.toggles())
        + dialsOf(wired);
  }

  static String wires(String verb, List<String> doors) {
    return doors.isEmpty() ? "" : " " + verb + " " + String.join(", ", doors);
  }

  static String stepOf(ShapePath.Step step) {
    return step.via().map(via -> " via " + NumberEdits.position(via)).orElse("")
        + " to "
        + NumberEdits.position(step.to());
  }

  private static String pathOf(ShapePath path) {
    return " at "
        + NumberEdits.position(path.start())
        + path.steps().stream().map(DeviceClauseWriter::stepOf).collect(Collectors.joining());
  }

  private static String endsOf(SpanningDevice device) {
    return pathOf(ShapePath.through(List.of(device.at(), device.to())));
  }

  private static String dialsOf(Device device) {
    return NumberEdits.settings(device.dialsOfKind(), device.dials());
  }

  @Override
  public String portalPair(PortalPair pair) {
    return "portal"
        + nameOf(pair)
        + endsOf(pair)
        + (pair.oneWay() ? " oneway" : "")
        + dialsOf(pair);
  }

  @Override
  public String gadget(Gadget gadget) {
    Optional<Gadget> base = presetOf(gadget);
    List<Dial> own = new ArrayList<>(gadget.kind().dials());
    base.ifPresent(given -> own.removeAll(shared(given, gadget)));
    return base.map(given -> "place " + gadget.info().preset()).orElse(gadget.kind().keyword())
        + nameOf(gadget)
        + " at "
        + NumberEdits.position(gadget.at())
        + NumberEdits.settings(own, gadget.dials())
        + gadget
            .art()
            .filter(art -> !base.flatMap(Gadget::art).equals(gadget.art()))
            .map(art -> SupportingDeclarationWriter.of(art, file))
            .orElse("");
  }

  @Override
  public String entity(Entity entity) {
    return "place "
        + entity.kind().name()
        + nameOf(entity)
        + pathOf(entity.path())
        + dialsOf(entity);
  }

  /**
   * The device of its preset, if a clause can make this of it. A clause can override what its
   * preset says, but not unsay it.
   */
  Optional<Gadget> presetOf(Gadget wanted) {
    return presetFor(wanted).stream()
        .map(preset -> (Gadget) preset.device())
        .filter(
            base ->
                base.kind() == wanted.kind()
                    && wanted.dials().stated().keySet().containsAll(base.dials().stated().keySet())
                    && (base.art().isEmpty() || wanted.art().isPresent()))
        .findFirst();
  }

  /**
   * The one that it was placed from. One that is not known here is taken to state nothing, so that
   * its name is kept.
   */
  Optional<Preset> presetFor(Gadget gadget) {
    String name = gadget.info().preset();
    return presets.stream()
        .filter(preset -> preset.name().equals(name))
        .findFirst()
        .or(
            () ->
                Optional.of(name)
                    .filter(StarterText::isName)
                    .map(any -> new Preset(name, name, gadget.kind().at(new Point(0, 0)))));
  }

  /**
   * With a space before it. One that a program has named need not have a name that a file can hold.
   */
  static String nameOf(Device device) {
    return device.name().isEmpty() && !device.needsName()
        ? ""
        : " " + StarterText.legalName(device.name());
  }

  private static List<Dial> shared(Gadget base, Gadget gadget) {
    return base.kind().dials().stream()
        .filter(dial -> base.dials().states(dial) && gadget.dials().states(dial))
        .filter(dial -> base.dials().get(dial) == gadget.dials().get(dial))
        .toList();
  }
}
