package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Devices;
import dev.puttsmith.model.Dialling;
import dev.puttsmith.model.Field;
import dev.puttsmith.model.golf.BerthClause;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.Setting;
import dev.puttsmith.model.golf.TitledDeclaration;
import dev.puttsmith.model.golf.Tunable;
import java.util.List;
import java.util.Optional;

/** A number that its device or its block has no use for. */
final class UnknownDial implements Rule<TitledDeclaration> {
  private static final int MOST_LISTED = 10;

  /** A misspelt clause that follows a device is read as one of its dials. */
  private static final List<String> NUMBERED_CLAUSES = List.of("par", "tile", "weight");

  @Override
  public void check(TitledDeclaration block, Surroundings surroundings, Findings findings) {
    for (Tunable owner : Clauses.tunables(block)) {
      if (Dialling.dialsOf(owner).isPresent()) {
        owner.getSettings().stream()
            .filter(setting -> Field.of(setting).isEmpty())
            .forEach(setting -> report(owner, setting, findings));
      }
    }
  }

  private static void report(Tunable owner, Setting setting, Findings findings) {
    List<String> dials = Field.allOf(owner).stream().map(Field::keyword).toList();
    Optional<String> meant =
        Words.nearest(setting.getKey(), dials)
            .or(
                () ->
                    Words.nearest(
                        setting.getKey(),
                        owner.eContainer() instanceof MappedDeclaration
                            ? NUMBERED_CLAUSES
                            : List.of()));
    String what =
        owner instanceof BerthClause
            ? "placed hole"
            : Devices.kindOf(owner).map(DeviceKind::keyword).orElseGet(() -> Nodes.kind(owner));
    boolean plural = what.endsWith("s");
    String advice =
        meant.isEmpty() && dials.size() <= MOST_LISTED
            ? (plural ? "; they have " : "; it has ") + Words.list(dials, "and")
            : Words.didYouMean(meant);
    Fault fault =
        findings.add(
            Code.UNKNOWN_DIAL,
            Nodes.head(setting),
            (plural ? "These %s have no dial " : "This %s has no dial ").formatted(what)
                + Words.quote(setting.getKey())
                + advice);
    meant.ifPresent(fault::withRespelling);
    fault.withFix("Remove it", Rewrite.of(setting).remove(setting));
  }
}
