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
import dev.puttsmith.model.golf.DeviceClause;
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
                        owner instanceof DeviceClause ? NUMBERED_CLAUSES : List.of()));
    String advice =
        meant.isEmpty() && dials.size() <= MOST_LISTED
            ? "; it has " + Words.list(dials, "and")
            : Words.didYouMean(meant);
    String what = Devices.kindOf(owner).map(DeviceKind::keyword).orElseGet(() -> Nodes.kind(owner));
    Fault fault =
        findings.add(
            Code.UNKNOWN_DIAL,
            Nodes.head(setting),
            "This " + what + " has no dial " + Words.quote(setting.getKey()) + advice);
    meant.ifPresent(fault::withRespelling);
    fault.withFix("Remove it", Rewrite.of(setting).remove(setting));
  }
}
