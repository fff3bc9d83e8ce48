package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.model.ModelKinds;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MStatement;

/** Two files that know nothing of each other may share a name, until a third one refers to it. */
final class AmbiguousNameRule implements ValidationRule<MStatement> {
  @Override
  public void check(
      MStatement statement, ValidationContext validationContext, FaultCollector findings) {
    GolfResource file = GolfResource.of(statement);
    for (NameReference reference : NameReference.in(statement)) {
      reference
          .target()
          .filter(target -> GolfResource.of(target) != file && !GolfLanguage.isBuiltIn(target))
          .ifPresent(target -> check(reference, target, file, findings));
    }
  }

  private static void check(
      NameReference reference, MDeclaration target, GolfResource file, FaultCollector findings) {
    GolfResource home = GolfResource.of(target);
    file.visibleFiles().stream()
        .filter(other -> other != home && !other.named(target.eClass(), target.getName()).isEmpty())
        .filter(
            other -> !home.visibleFiles().contains(other) && !other.visibleFiles().contains(home))
        .findFirst()
        .ifPresent(
            other ->
                findings.add(
                    ProblemCode.DUPLICATE_NAME,
                    reference.span(),
                    "Both %s and %s have %s called %s; rename one of them"
                        .formatted(
                            file.relativePathTo(home.file()),
                            file.relativePathTo(other.file()),
                            MessagePhrases.a(ModelKinds.keywordOf(target.eClass())),
                            MessagePhrases.quote(target.getName()))));
  }
}
