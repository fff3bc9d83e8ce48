package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Looks;
import dev.puttsmith.model.Medium;
import dev.puttsmith.model.golf.Attachment;
import dev.puttsmith.model.golf.DeviceClause;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.TitledDeclaration;
import java.nio.file.Files;

/** A picture, a model or a sound that cannot be used. Ours takes its place, so it only warns. */
final class MissingFile implements Rule<TitledDeclaration> {
  @Override
  public void check(TitledDeclaration block, Surroundings surroundings, Findings findings) {
    for (Attachment attachment : Clauses.attachments(block)) {
      Medium medium = Medium.of(attachment);
      Span span = Nodes.span(attachment, GolfPackage.Literals.ATTACHMENT__PATH);
      String path = Words.quote(attachment.getPath());
      Fault fault;
      if (Looks.fileOf(attachment).filter(Files::isRegularFile).isEmpty()) {
        fault =
            findings.add(
                Code.MISSING_FILE,
                span,
                "There is no file %s, so the built-in %s is used"
                    .formatted(path, medium.keyword()));
      } else if (!medium.holds(attachment.getPath())) {
        fault =
            findings.add(
                Code.WRONG_FILE,
                span,
                "%s is no %s; that takes a %s file"
                    .formatted(path, medium.keyword(), Words.list(medium.endings(), "or")));
      } else {
        continue;
      }
      fault.withFix("Remove this " + medium.keyword(), Rewrite.of(attachment).remove(attachment));
      if (attachment.eContainer() instanceof DeviceClause device) {
        fault.on(device);
      }
    }
  }
}
