package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.GateDials;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.PortalPairDials;
import dev.puttsmith.game.Preset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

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
    return "bank at " + NumberEdits.position(bank.at()) + " to " + NumberEdits.position(bank.to());
  }

  @Override
  public String portalPair(PortalPair pair) {
    return "portal %s at %s to %s%s%s"
        .formatted(
            nameOf(pair),
            NumberEdits.position(pair.at()),
            NumberEdits.position(pair.to()),
            pair.oneWay() ? " oneway" : "",
            NumberEdits.settings(PortalPairDials.DIALS, exitOf(pair)));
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

  /** A pair that a program has named need not have a name that a file can hold. */
  static String nameOf(PortalPair pair) {
    return StarterText.isName(pair.name()) ? pair.name() : StarterText.nameFor(pair.name());
  }

  static Dials exitOf(PortalPair pair) {
    return pair.exit().isPresent()
        ? Dials.NONE.with(PortalPairDials.EXIT, pair.exit().getAsDouble())
        : Dials.NONE;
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
