package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.ArtPaths;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Home;
import dev.puttsmith.model.Looks;
import dev.puttsmith.model.Medium;
import dev.puttsmith.model.golf.Attachment;
import dev.puttsmith.model.golf.DeviceClause;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.TitledDeclaration;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A picture, a model or a sound that cannot be used. The default takes its place, so it only warns, unless the file lies outside the project. */
final class MissingFile implements Rule<TitledDeclaration> {
  @Override
  public void check(TitledDeclaration block, Surroundings surroundings, Findings findings) {
    for (Attachment attachment : Clauses.attachments(block)) {
      faultOf(attachment)
          .map(findings::add)
          .ifPresent(
              fault -> {
                fault.withFix(
                    "Remove this " + Medium.of(attachment).keyword(),
                    Rewrite.of(attachment).remove(attachment));
                if (attachment.eContainer() instanceof DeviceClause device) {
                  fault.on(device);
                }
              });
    }
  }

  private static Optional<Fault> faultOf(Attachment attachment) {
    Medium medium = Medium.of(attachment);
    Span span = Nodes.span(attachment, GolfPackage.Literals.ATTACHMENT__PATH);
    String path = Words.quote(attachment.getPath());
    String instead = ", so the built-in " + medium.keyword() + " is used";
    Optional<Path> file = Looks.fileOf(attachment).filter(Files::isRegularFile);
    if (file.isEmpty()) {
      return Optional.of(new Fault(Code.MISSING_FILE, span, "There is no file " + path + instead));
    }
    if (!ArtPaths.isInside(file.get(), Home.of(attachment))) {
      return Optional.of(ArtOutside.fault(attachment, file.get(), span));
    }
    if (!medium.holds(file.get().toString())) {
      String message =
          "%s is no %s; that takes a %s file"
              .formatted(path, medium.keyword(), Words.list(medium.endings(), "or"));
      return Optional.of(new Fault(Code.WRONG_FILE, span, message));
    }
    return ArtContent.defectOf(file.get())
        .map(defect -> new Fault(Code.WRONG_FILE, span, path + " " + defect + instead));
  }
}
