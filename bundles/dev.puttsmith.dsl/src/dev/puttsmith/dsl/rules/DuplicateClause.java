package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Field;
import dev.puttsmith.model.golf.AllowClause;
import dev.puttsmith.model.golf.Clause;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.DeviceClause;
import dev.puttsmith.model.golf.HolesClause;
import dev.puttsmith.model.golf.Setting;
import dev.puttsmith.model.golf.TitledDeclaration;
import dev.puttsmith.model.golf.Tunable;
import dev.puttsmith.physics.Constant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;

/** Something said twice, of which only the first would count. */
final class DuplicateClause implements Rule<Declaration> {
  @Override
  public void check(Declaration declaration, Surroundings surroundings, Findings findings) {
    if (declaration instanceof TitledDeclaration block) {
      Set<EClass> said = new HashSet<>();
      for (Clause clause : block.getClauses()) {
        if (!mayRepeat(clause) && !said.add(clause.eClass())) {
          String kind = Words.kind(block.eClass());
          report(clause, "This " + kind + " already has a '" + keyword(clause) + "'", findings);
        }
      }
    }
    Clauses.tunables(declaration).forEach(owner -> checkSettings(owner, findings));
  }

  private static boolean mayRepeat(Clause clause) {
    return clause instanceof DeviceClause
        || clause instanceof AllowClause
        || clause instanceof HolesClause;
  }

  private static void checkSettings(Tunable owner, Findings findings) {
    Map<Field, Field> said = new HashMap<>();
    for (Setting setting : owner.getSettings()) {
      Optional<Field> known = Field.of(setting);
      Field earlier = known.map(field -> said.putIfAbsent(meaning(field), field)).orElse(null);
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

  private static Field meaning(Field field) {
    if (field.equals(Field.STIMP)) {
      return Field.of(Constant.FRICTION);
    }
    return field.equals(Field.POWER) ? Field.SHOT_SPEED : field;
  }

  private static void report(EObject repeated, String message, Findings findings) {
    findings
        .add(Code.DUPLICATE_CLAUSE, Nodes.head(repeated), message)
        .withFix("Remove this " + keyword(repeated), Rewrite.of(repeated).remove(repeated));
  }

  private static String keyword(EObject part) {
    return Nodes.head(part).of(GolfResource.of(part).text());
  }
}
