package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.ArtPaths;
import dev.puttsmith.dsl.compile.AttachmentKind;
import dev.puttsmith.dsl.compile.ModelFile;
import dev.puttsmith.dsl.compile.ThemeTranslator;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MAttachment;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MSurvey;
import dev.puttsmith.model.golf.MTitledDeclaration;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A picture, a model or a sound that cannot be used. The default takes its place, so it only warns,
 * unless the file lies outside the project.
 */
final class MissingArtFileRule implements ValidationRule<MTitledDeclaration> {
  @Override
  public void check(
      MTitledDeclaration block, ValidationContext validationContext, FaultCollector findings) {
    for (MAttachment attachment : ModelQueries.attachments(block)) {
      faultOf(attachment)
          .map(findings::add)
          .ifPresent(
              fault -> {
                fault.withFix(
                    "Remove this " + AttachmentKind.of(attachment).keyword(),
                    TextRewrite.of(attachment).remove(attachment));
                if (attachment.eContainer() instanceof MDevice device) {
                  fault.on(device);
                }
              });
    }
  }

  private static Optional<SourceFault> faultOf(MAttachment attachment) {
    AttachmentKind medium = AttachmentKind.of(attachment);
    Span span = NodeSpans.span(attachment, MGolfPackage.Literals.ATTACHMENT__PATH);
    String path = MessagePhrases.quote(attachment.getPath());
    String instead =
        attachment instanceof MSurvey ? "" : ", so the built-in " + medium.keyword() + " is used";
    Optional<Path> file = ThemeTranslator.fileOf(attachment).filter(Files::isRegularFile);
    if (file.isEmpty()) {
      return Optional.of(
          new SourceFault(ProblemCode.MISSING_FILE, span, "There is no file " + path + instead));
    }
    if (!ArtPaths.isInside(file.get(), ModelFile.of(attachment))) {
      return Optional.of(ArtOutsideFault.fault(attachment, file.get(), span));
    }
    if (!medium.holds(file.get().toString())) {
      String message =
          "%s is no %s; that takes a %s file"
              .formatted(path, medium.keyword(), MessagePhrases.list(medium.endings(), "or"));
      return Optional.of(new SourceFault(ProblemCode.WRONG_FILE, span, message));
    }
    return ArtFileChecker.defectOf(file.get())
        .map(
            defect -> new SourceFault(ProblemCode.WRONG_FILE, span, path + " " + defect + instead));
  }
}
