package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.ListEdits;
import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.HoleEntry;
import dev.puttsmith.model.golf.PresetEntry;
import dev.puttsmith.model.golf.Statement;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;

/** A reference that linking could not resolve. */
final class UnknownName implements Rule<Statement> {
  @Override
  public void check(Statement statement, Surroundings surroundings, Findings findings) {
    for (Reference reference : Reference.in(statement)) {
      if (reference.target().isEmpty() && !surroundings.mayHide(reference.name())) {
        report(reference, surroundings, findings);
      }
    }
  }

  private static void report(Reference reference, Surroundings surroundings, Findings findings) {
    EClass kind = reference.feature().getEReferenceType();
    String name = reference.name();
    List<Path> elsewhere = surroundings.filesDeclaring(kind, name);
    Optional<String> meant =
        surroundings.takeGuess()
            ? Words.nearest(
                name, reference.candidates().stream().map(Declaration::getName).toList())
            : Optional.empty();
    String message =
        elsewhere.isEmpty()
            ? "There is no %s called %s%s"
                .formatted(Words.kind(kind), Words.quote(name), Words.didYouMean(meant))
            : "The %s %s is in %s, which this file does not use"
                .formatted(Words.kind(kind), Words.quote(name), elsewhere.get(0).getFileName());
    Fault fault = findings.add(Code.UNKNOWN_NAME, reference.span(), message);
    for (Path file : elsewhere) {
      fault.withFix("Use " + file.getFileName(), Rewrite.of(reference.holder()).use(file));
    }
    meant.ifPresent(fault::withRespelling);
    if (reference.holder() instanceof HoleEntry entry) {
      fault.withFix("Take it off the course", ListEdits.remove(Rewrite.of(entry), entry));
    } else if (reference.holder() instanceof PresetEntry entry) {
      fault.withFix("Take it off the list", ListEdits.remove(Rewrite.of(entry), entry));
    }
  }
}
