package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.WordChoice;
import dev.puttsmith.model.golf.AllowClause;
import dev.puttsmith.model.golf.ChoiceClause;
import dev.puttsmith.model.golf.Clause;
import dev.puttsmith.model.golf.ClearClause;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.DecorationClause;
import dev.puttsmith.model.golf.DeviceClause;
import dev.puttsmith.model.golf.FeatureClause;
import dev.puttsmith.model.golf.HolesClause;
import dev.puttsmith.model.golf.Illustrated;
import dev.puttsmith.model.golf.KindClause;
import dev.puttsmith.model.golf.LaneClause;
import dev.puttsmith.model.golf.MeetingClause;
import dev.puttsmith.model.golf.PaintClause;
import dev.puttsmith.model.golf.ScatterClause;
import dev.puttsmith.model.golf.Setting;
import dev.puttsmith.model.golf.SlopeClause;
import dev.puttsmith.model.golf.SoundClause;
import dev.puttsmith.model.golf.StageClause;
import dev.puttsmith.model.golf.TagsClause;
import dev.puttsmith.model.golf.TitledDeclaration;
import dev.puttsmith.model.golf.Tunable;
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
final class DuplicateClauseRule implements ValidationRule<Declaration> {
  private static final List<Class<? extends Clause>> MAY_REPEAT =
      List.of(
          DeviceClause.class,
          LaneClause.class,
          SlopeClause.class,
          FeatureClause.class,
          AllowClause.class,
          HolesClause.class,
          DecorationClause.class,
          TagsClause.class,
          ClearClause.class,
          StageClause.class,
          ScatterClause.class,
          MeetingClause.class);

  @Override
  public void check(
      Declaration declaration, ValidationContext validationContext, FaultCollector findings) {
    if (declaration instanceof TitledDeclaration block) {
      Set<List<Object>> said = new HashSet<>();
      for (Clause clause : block.getClauses()) {
        if (MAY_REPEAT.stream().noneMatch(kind -> kind.isInstance(clause))
            && !said.add(List.of(clause.eClass(), subjectOf(clause)))) {
          String what =
              clause instanceof KindClause
                  ? "a " + WordChoice.KIND.what()
                  : "a '" + keyword(clause) + subjectOf(clause) + "'";
          report(clause, "This " + NodeSpans.kind(block) + " already has " + what, findings);
        }
      }
    }
    for (Illustrated owner :
        ClauseFinder.all(ClauseFinder.tunables(declaration), Illustrated.class)) {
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
  private static String subjectOf(Clause clause) {
    return clause instanceof PaintClause || clause instanceof SoundClause
        ? " " + ((ChoiceClause) clause).getWord().toLowerCase(Locale.ROOT)
        : "";
  }

  private static void checkSettings(Tunable owner, FaultCollector findings) {
    Map<NumberField, NumberField> said = new HashMap<>();
    for (Setting setting : owner.getSettings()) {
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
