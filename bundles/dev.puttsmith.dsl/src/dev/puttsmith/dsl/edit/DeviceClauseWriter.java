package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.GateDials;
import dev.puttsmith.game.NamedDevice;
import dev.puttsmith.game.Pipe;
import dev.puttsmith.game.Platform;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.SpanningDevice;
import dev.puttsmith.game.Switch;
import dev.puttsmith.game.shapes.ShapePath;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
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
    return device.accept(this);
  }

  @Override
  public String gate(Gate gate) {
    return "gate at "
        + NumberEdits.position(gate.at())
        + NumberEdits.setting(GateDials.LENGTH.keyword(), gate.length())
        + NumberEdits.setting(GateDials.AMPLITUDE.keyword(), gate.amplitude())
        + NumberEdits.setting(GateDials.SPEED.keyword(), gate.speed())
        + NumberEdits.optional(GateDials.PHASE.keyword(), gate.phase())
        + NumberEdits.optional(GateDials.ANGLE.keyword(), gate.angle());
  }

  @Override
  public String bank(Bank bank) {
    return "bank" + pathOf(bank.path()) + (bank.oneWay() ? " oneway" : "") + dialsOf(bank);
  }

  @Override
  public String area(Area area) {
    return "area "
        + area.surfaceName()
        + (area.isCircle() ? " circle" : "")
        + pathOf(area.path())
        + dialsOf(area);
  }

  @Override
  public String pipe(Pipe pipe) {
    return "pipe" + endsOf(pipe) + dialsOf(pipe);
  }

  @Override
  public String platform(Platform platform) {
    return "platform" + endsOf(platform) + dialsOf(platform);
  }

  @Override
  public String door(Door door) {
    return "door " + nameOf(door) + endsOf(door) + (door.open() ? " open" : "");
  }

  @Override
  public String pressSwitch(Switch wired) {
    return "switch "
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
    return "portal "
        + nameOf(pair)
        + endsOf(pair)
        + (pair.oneWay() ? " oneway" : "")
        + dialsOf(pair);
  }

  @Override
  public String gadget(Gadget gadget) {
    Optional<Preset> preset =
        presets.stream()
            .filter(each -> each.device() instanceof Gadget base && accountsFor(base, gadget))
            .max(Comparator.comparingInt(each -> shared((Gadget) each.device(), gadget).size()));
    List<Dial> own = new ArrayList<>(gadget.kind().dials());
    preset.ifPresent(base -> own.removeAll(shared((Gadget) base.device(), gadget)));
    return preset.map(base -> "place " + base.name()).orElse(gadget.kind().keyword())
        + " at "
        + NumberEdits.position(gadget.at())
        + NumberEdits.settings(own, gadget.dials())
        + gadget
            .art()
            .filter(art -> preset.isEmpty())
            .map(art -> SupportingDeclarationWriter.of(art, file))
            .orElse("");
  }

  /** One that a program has named need not have a name that a file can hold. */
  static String nameOf(NamedDevice device) {
    return StarterText.isName(device.name()) ? device.name() : StarterText.nameFor(device.name());
  }

  /**
   * Whether a device is a preset's, at most turned or given more dials. A bare one tells nothing.
   */
  private static boolean accountsFor(Gadget base, Gadget gadget) {
    List<Dial> shared = shared(base, gadget);
    return base.kind() == gadget.kind()
        && base.art().equals(gadget.art())
        && (base.art().isPresent() || !shared.isEmpty())
        && base.kind().dials().stream()
            .filter(base.dials()::states)
            .allMatch(
                dial ->
                    shared.contains(dial)
                        || dial.equals(DirectedGadgetDials.ANGLE) && gadget.dials().states(dial));
  }

  private static List<Dial> shared(Gadget base, Gadget gadget) {
    return base.kind().dials().stream()
        .filter(dial -> base.dials().states(dial) && gadget.dials().states(dial))
        .filter(dial -> base.dials().get(dial) == gadget.dials().get(dial))
        .toList();
  }
}
