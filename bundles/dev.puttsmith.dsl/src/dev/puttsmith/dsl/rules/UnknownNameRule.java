package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.ListEdits;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MHoleEntry;
import dev.puttsmith.model.golf.MPresetEntry;
import dev.puttsmith.model.golf.MStatement;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;

/** A reference that linking could not resolve. */
final class UnknownNameRule implements ValidationRule<MStatement> {
  @Override
  public void check(
      MStatement statement, ValidationContext validationContext, FaultCollector findings) {
    for (NameReference reference : NameReference.in(statement)) {
      if (reference.target().isEmpty() && !validationContext.mayHide(reference.name())) {
        report(reference, validationContext, findings);
      }
    }
  }

  private static void report(
      NameReference reference, ValidationContext validationContext, FaultCollector findings) {
    EClass kind = reference.feature().getEReferenceType();
    String name = reference.name();
    List<Path> elsewhere = validationContext.filesDeclaring(kind, name);
    Optional<String> meant =
        validationContext.trySpendSuggestion()
            ? MessagePhrases.nearest(
                name, reference.candidates().stream().map(MDeclaration::getName).toList())
            : Optional.empty();
    String message =
        elsewhere.isEmpty()
            ? "There is no %s called %s%s"
                .formatted(
                    MessagePhrases.kind(kind),
                    MessagePhrases.quote(name),
                    MessagePhrases.didYouMean(meant))
            : "The %s %s is in %s, which this file does not use"
                .formatted(
                    MessagePhrases.kind(kind),
                    MessagePhrases.quote(name),
                    elsewhere.get(0).getFileName());
    SourceFault fault = findings.add(ProblemCode.UNKNOWN_NAME, reference.span(), message);
    for (Path file : elsewhere) {
      fault.withFix("Use " + file.getFileName(), TextRewrite.of(reference.holder()).use(file));
    }
    meant.ifPresent(fault::withRespelling);
    if (reference.holder() instanceof MHoleEntry entry) {
      fault.withFix("Take it off the course", ListEdits.remove(TextRewrite.of(entry), entry));
    } else if (reference.holder() instanceof MPresetEntry entry) {
      fault.withFix("Take it off the list", ListEdits.remove(TextRewrite.of(entry), entry));
    }
  }
}
