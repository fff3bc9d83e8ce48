package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.WrittenDial;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MPaint;
import dev.puttsmith.model.golf.MSound;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A clause or a dial that is given twice, of which only the first counts. */
final class DuplicateClauseRule implements ValidationRule<MDeclaration> {
  @Override
  public void check(
      MDeclaration declaration, ValidationContext validationContext, FaultCollector findings) {
    for (MElement owner : ModelQueries.within(declaration, MElement.class)) {
      checkClauses(owner, findings);
      checkDials(owner, findings);
    }
  }

  private static void checkClauses(MElement owner, FaultCollector findings) {
    Set<List<Object>> said = new HashSet<>();
    for (Clause clause : Clause.all(owner)) {
      String subject = subjectOf(clause);
      boolean once = !clause.feature().isMany() || !subject.isEmpty();
      if (once && !said.add(List.of(clause.feature(), subject))) {
        report(
            clause, "This " + NodeSpans.kind(owner) + " already has " + nameOf(clause), findings);
      }
    }
  }

  /** A theme may colour many parts and name many sounds, but each only once. */
  private static String subjectOf(Clause clause) {
    return clause
        .part()
        .filter(part -> part instanceof MPaint || part instanceof MSound)
        .map(part -> " " + Clause.all(part).get(0).keyword().toLowerCase(Locale.ROOT))
        .orElse("");
  }

  private static String nameOf(Clause clause) {
    if (clause.gives(MGolfPackage.Literals.ILLUSTRATED__ART)) {
      return "a picture or a model";
    }
    return clause.gives(MGolfPackage.Literals.PRESET__DEVICE)
        ? "a " + WordChoice.KIND.what()
        : "a '" + clause.keyword() + subjectOf(clause) + "'";
  }

  private static void checkDials(MElement owner, FaultCollector findings) {
    Map<NumberField, NumberField> said = new HashMap<>();
    for (WrittenDial dial : WrittenDial.all(owner)) {
      Optional<NumberField> known = dial.field();
      NumberField earlier =
          known.map(field -> said.putIfAbsent(field.principal(), field)).orElse(null);
      if (earlier != null) {
        String keyword = known.get().keyword();
        report(
            dial.clause(),
            earlier.keyword().equals(keyword)
                ? "'" + keyword + "' is already given"
                : "'%s' and '%s' set the same thing; keep one"
                    .formatted(earlier.keyword(), keyword),
            findings);
      }
    }
  }

  private static void report(Clause repeated, String message, FaultCollector findings) {
    findings
        .add(ProblemCode.DUPLICATE_CLAUSE, repeated.head(), message)
        .withFix(
            "Remove this " + repeated.keyword(), TextRewrite.of(repeated.owner()).remove(repeated));
  }
}
