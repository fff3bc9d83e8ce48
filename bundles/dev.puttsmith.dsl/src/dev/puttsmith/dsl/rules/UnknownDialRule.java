package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.DeviceTranslator;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.WrittenDial;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.model.ModelDials;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MEntity;
import dev.puttsmith.model.golf.MHolePlacement;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MPiece;
import dev.puttsmith.model.golf.MPlacement;
import dev.puttsmith.model.golf.MTitledDeclaration;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;

/** A number that its device or its block has no use for. */
final class UnknownDialRule implements ValidationRule<MTitledDeclaration> {
  private static final int MOST_LISTED = 10;

  @Override
  public void check(
      MTitledDeclaration block, ValidationContext validationContext, FaultCollector findings) {
    for (MElement owner : ModelQueries.within(block, MElement.class)) {
      if (ModelDials.of(owner).isPresent()) {
        WrittenDial.all(owner).stream()
            .filter(setting -> setting.field().isEmpty())
            .forEach(setting -> report(owner, setting, findings));
      }
    }
  }

  private static void report(MElement owner, WrittenDial setting, FaultCollector findings) {
    List<String> dials =
        ModelDials.of(owner).orElseThrow().stream().map(NumberField::keyword).toList();
    Optional<String> meant =
        MessagePhrases.nearest(setting.name(), dials)
            .or(
                () ->
                    MessagePhrases.nearest(setting.name(), numberedClausesOf(owner.eContainer())));
    String what =
        owner instanceof MHolePlacement
            ? "placed hole"
            : owner instanceof MPlacement placed && placed.getKind() instanceof MEntity
                ? "entity"
                : DeviceTranslator.kindOf(owner)
                    .map(DeviceKind::keyword)
                    .orElseGet(() -> NodeSpans.kind(owner));
    boolean plural = what.endsWith("s");
    String advice =
        meant.isEmpty() && dials.size() <= MOST_LISTED
            ? (plural ? "; they have " : "; it has ") + MessagePhrases.list(dials, "and")
            : MessagePhrases.didYouMean(meant);
    SourceFault fault =
        findings.add(
            ProblemCode.UNKNOWN_DIAL,
            setting.clause().head(),
            (plural ? "These %s have no dial " : "This %s has no dial ").formatted(what)
                + MessagePhrases.quote(setting.name())
                + advice);
    meant.ifPresent(fault::withRespelling);
    fault.withFix("Remove it", TextRewrite.of(owner).remove(setting.clause()));
  }

  /** A misspelt clause that follows a device is read as one of its dials. */
  private static List<String> numberedClausesOf(EObject block) {
    if (block instanceof MPiece) {
      return List.of("par", "tile", "weight");
    }
    return block instanceof MMappedDeclaration ? List.of("par", "tile") : List.of();
  }
}
