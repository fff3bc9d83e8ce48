package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.compile.NumberField;
import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MAllowance;
import dev.puttsmith.model.golf.MChoiceClause;
import dev.puttsmith.model.golf.MClause;
import dev.puttsmith.model.golf.MClearArea;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MDecoration;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MFeature;
import dev.puttsmith.model.golf.MHolesClause;
import dev.puttsmith.model.golf.MIllustrated;
import dev.puttsmith.model.golf.MKindClause;
import dev.puttsmith.model.golf.MLane;
import dev.puttsmith.model.golf.MPaint;
import dev.puttsmith.model.golf.MScatterClause;
import dev.puttsmith.model.golf.MScheduledEncounter;
import dev.puttsmith.model.golf.MSetting;
import dev.puttsmith.model.golf.MSlope;
import dev.puttsmith.model.golf.MSound;
import dev.puttsmith.model.golf.MStage;
import dev.puttsmith.model.golf.MTagsClause;
import dev.puttsmith.model.golf.MTitledDeclaration;
import dev.puttsmith.physics.PhysicsConstant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;

/** A clause or a setting that is given twice, of which only the first would count. */
final class DuplicateClauseRule implements ValidationRule<MDeclaration> {
  private static final List<Class<? extends MClause>> MAY_REPEAT =
      List.of(
          MDevice.class,
          MLane.class,
          MSlope.class,
          MFeature.class,
          MAllowance.class,
          MHolesClause.class,
          MDecoration.class,
          MTagsClause.class,
          MClearArea.class,
          MStage.class,
          MScatterClause.class,
          MScheduledEncounter.class);

  @Override
  public void check(
      MDeclaration declaration, ValidationContext validationContext, FaultCollector findings) {
    if (declaration instanceof MTitledDeclaration block) {
      Set<List<Object>> said = new HashSet<>();
      for (MClause clause : block.getClauses()) {
        if (MAY_REPEAT.stream().noneMatch(kind -> kind.isInstance(clause))
            && !said.add(List.of(clause.eClass(), subjectOf(clause)))) {
          String what =
              clause instanceof MKindClause
                  ? "a " + WordChoice.KIND.what()
                  : "a '" + keyword(clause) + subjectOf(clause) + "'";
          report(clause, "This " + NodeSpans.kind(block) + " already has " + what, findings);
        }
      }
    }
    for (MIllustrated owner :
        ClauseFinder.all(ClauseFinder.tunables(declaration), MIllustrated.class)) {
      owner.getArt().stream()
          .skip(1)
          .forEach(
              art ->
                  report(
                      art,
                      "This " + NodeSpans.kind(owner) + " already has a picture or a model",
                      findings));
    }
    ClauseFinder.tunables(declaration).forEach(owner -> checkSettings(owner, findings));
  }

  /** A theme may colour many parts and name many sounds, but each only once. */
  private static String subjectOf(MClause clause) {
    return clause instanceof MPaint || clause instanceof MSound
        ? " " + ((MChoiceClause) clause).getWord().toLowerCase(Locale.ROOT)
        : "";
  }

  private static void checkSettings(MElement owner, FaultCollector findings) {
    Map<NumberField, NumberField> said = new HashMap<>();
    for (MSetting setting : owner.getSettings()) {
      Optional<NumberField> known = NumberField.of(setting);
      NumberField earlier =
          known.map(field -> said.putIfAbsent(meaning(field), field)).orElse(null);
      if (earlier != null) {
        String keyword = known.get().keyword();
        report(
            setting,
            earlier.keyword().equals(keyword)
                ? "'" + keyword + "' is already given"
                : "'%s' and '%s' set the same thing; keep one"
                    .formatted(earlier.keyword(), keyword),
            findings);
      }
    }
  }

  private static NumberField meaning(NumberField field) {
    if (field.equals(NumberField.STIMP)) {
      return NumberField.of(PhysicsConstant.FRICTION);
    }
    return field.equals(NumberField.POWER) ? NumberField.SHOT_SPEED : field;
  }

  private static void report(EObject repeated, String message, FaultCollector findings) {
    findings
        .add(ProblemCode.DUPLICATE_CLAUSE, NodeSpans.head(repeated), message)
        .withFix("Remove this " + keyword(repeated), TextRewrite.of(repeated).remove(repeated));
  }

  private static String keyword(EObject part) {
    return NodeSpans.head(part).of(GolfResource.of(part).text());
  }
}
