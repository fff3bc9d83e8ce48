package dev.puttsmith.dsl.syntax;

import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.golf.AllowClause;
import dev.puttsmith.model.golf.Clause;
import dev.puttsmith.model.golf.DeviceClause;
import dev.puttsmith.model.golf.TitledDeclaration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds what each {@code allow} clause applies to: a device on its line, or else its whole block.
 */
public final class AllowClauses {
  private AllowClauses() {}

  /** The clauses that silence problems of the whole block. */
  public static List<AllowClause> of(TitledDeclaration block) {
    return ClauseFinder.all(block, AllowClause.class).stream()
        .filter(allow -> deviceOf(allow).isEmpty())
        .toList();
  }

  /** The {@code allow} clauses that follow a clause on its line. */
  public static List<AllowClause> after(Clause clause) {
    List<Clause> clauses = ((TitledDeclaration) clause.eContainer()).getClauses();
    List<AllowClause> trailing = new ArrayList<>();
    for (int i = clauses.indexOf(clause) + 1; i < clauses.size(); i++) {
      if (!(clauses.get(i) instanceof AllowClause allow) || startsLine(allow)) {
        break;
      }
      trailing.add(allow);
    }
    return trailing;
  }

  public static Optional<DeviceClause> deviceOf(AllowClause allow) {
    List<Clause> clauses = ((TitledDeclaration) allow.eContainer()).getClauses();
    int index = clauses.indexOf(allow);
    while (index > 0 && clauses.get(index) instanceof AllowClause each && !startsLine(each)) {
      index--;
    }
    return clauses.get(index) instanceof DeviceClause device
        ? Optional.of(device)
        : Optional.empty();
  }

  private static boolean startsLine(Clause clause) {
    return LineIndex.startsLine(GolfResource.of(clause).text(), NodeSpans.span(clause).offset());
  }
}
