package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Language;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.Statement;

/** Two files that know nothing of each other may share a name, until a third one refers to it. */
final class AmbiguousName implements Rule<Statement> {
  @Override
  public void check(Statement statement, Surroundings surroundings, Findings findings) {
    GolfResource file = GolfResource.of(statement);
    for (Reference reference : Reference.in(statement)) {
      reference
          .target()
          .filter(target -> GolfResource.of(target) != file && !Language.isBuiltIn(target))
          .ifPresent(target -> check(reference, target, file, findings));
    }
  }

  private static void check(
      Reference reference, Declaration target, GolfResource file, Findings findings) {
    GolfResource home = GolfResource.of(target);
    file.seen().stream()
        .filter(other -> other != home && !other.named(target.eClass(), target.getName()).isEmpty())
        .filter(other -> !home.seen().contains(other) && !other.seen().contains(home))
        .findFirst()
        .ifPresent(
            other ->
                findings.add(
                    Code.DUPLICATE_NAME,
                    reference.span(),
                    "Both %s and %s have %s called %s; rename one of them"
                        .formatted(
                            file.wayTo(home.file()),
                            file.wayTo(other.file()),
                            Words.a(Words.kind(target.eClass())),
                            Words.quote(target.getName()))));
  }
}
