package dev.puttsmith.dsl.syntax;

import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.model.golf.MAllowance;
import dev.puttsmith.model.golf.MClause;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MTitledDeclaration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds what each {@code allow} clause applies to: a device on its line, or else its whole block.
 */
public final class AllowClauses {
  private AllowClauses() {}

  /** The clauses that silence problems of the whole block. */
  public static List<MAllowance> of(MTitledDeclaration block) {
    return ClauseFinder.all(block, MAllowance.class).stream()
        .filter(allow -> deviceOf(allow).isEmpty())
        .toList();
  }

  /** The {@code allow} clauses that follow a clause on its line. */
  public static List<MAllowance> after(MClause clause) {
    List<MClause> clauses = ((MTitledDeclaration) clause.eContainer()).getClauses();
    List<MAllowance> trailing = new ArrayList<>();
    for (int i = clauses.indexOf(clause) + 1; i < clauses.size(); i++) {
      if (!(clauses.get(i) instanceof MAllowance allow) || startsLine(allow)) {
        break;
      }
      trailing.add(allow);
    }
    return trailing;
  }

  public static Optional<MDevice> deviceOf(MAllowance allow) {
    List<MClause> clauses = ((MTitledDeclaration) allow.eContainer()).getClauses();
    int index = clauses.indexOf(allow);
    while (index > 0 && clauses.get(index) instanceof MAllowance each && !startsLine(each)) {
      index--;
    }
    return clauses.get(index) instanceof MDevice device ? Optional.of(device) : Optional.empty();
  }

  private static boolean startsLine(MClause clause) {
    return LineIndex.startsLine(GolfResource.of(clause).text(), NodeSpans.span(clause).offset());
  }
}
