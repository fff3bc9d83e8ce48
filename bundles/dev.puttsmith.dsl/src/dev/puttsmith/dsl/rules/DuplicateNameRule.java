package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MDeclaration;
import org.eclipse.emf.ecore.EClass;

/** A declaration whose name is built in, or is taken earlier in its file or in one that it uses. */
final class DuplicateNameRule implements ValidationRule<MDeclaration> {
  @Override
  public void check(
      MDeclaration declaration, ValidationContext validationContext, FaultCollector findings) {
    if (GolfLanguage.reserves(declaration.eClass(), declaration.getName())) {
      report(declaration, "There is a built-in " + called(declaration), findings);
      return;
    }
    GolfResource file = GolfResource.of(declaration);
    EClass kind = ModelQueries.namespace(declaration);
    MDeclaration first = file.named(kind, declaration.getName()).get(0);
    if (first != declaration) {
      int line = file.lines().line(NodeSpans.name(first).offset());
      report(
          declaration,
          "There is already " + MessagePhrases.a(called(first)) + ", on line " + line,
          findings);
      return;
    }
    file.visibleFiles().stream()
        .filter(other -> !reportsItself(other, file))
        .flatMap(other -> other.named(kind, declaration.getName()).stream())
        .findFirst()
        .map(
            other ->
                "There is already "
                    + MessagePhrases.a(called(other))
                    + ", in "
                    + GolfResource.of(other).file().getFileName())
        .ifPresent(message -> report(declaration, message, findings));
  }

  private static String called(MDeclaration declaration) {
    return NodeSpans.kind(declaration) + " called " + MessagePhrases.quote(declaration.getName());
  }

  /** Of two files that use each other, only the later one is blamed. */
  static boolean reportsItself(GolfResource other, GolfResource file) {
    return other.visibleFiles().contains(file) && other.file().compareTo(file.file()) > 0;
  }

  private static void report(MDeclaration declaration, String message, FaultCollector findings) {
    findings
        .add(ProblemCode.DUPLICATE_NAME, NodeSpans.name(declaration), message)
        .withRespelling(
            GolfResource.of(declaration)
                .freeName(ModelQueries.namespace(declaration), declaration.getName()));
  }
}
