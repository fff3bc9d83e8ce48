package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.FileCopy;
import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.ArtPaths;
import dev.puttsmith.dsl.compile.AttachmentKind;
import dev.puttsmith.dsl.compile.ModelFile;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.model.golf.MAttachment;
import java.nio.file.Path;
import java.util.List;

/**
 * Builds the fault for art that lies outside the project. A course from a stranger could otherwise
 * have any file of this machine published with it.
 */
final class ArtOutsideFault {
  private ArtOutsideFault() {}

  /** Only real art is offered to be brought in. */
  static SourceFault fault(MAttachment attachment, Path file, Span span) {
    ModelFile home = ModelFile.of(attachment);
    AttachmentKind medium = AttachmentKind.of(attachment);
    boolean linked = file.startsWith(home.projectFolder());
    String message =
        "%s %s the project. Art must be in the project's folder, or beside the file that names it"
            .formatted(
                MessagePhrases.quote(attachment.getPath()),
                linked ? "leads by a link out of" : "lies outside");
    SourceFault fault = new SourceFault(ProblemCode.ART_OUTSIDE, span, message);
    if (medium.holds(file.toString()) && ArtFileChecker.defectOf(file).isEmpty()) {
      FileCopy copy = ArtPaths.copyOf(file, home);
      String path = LiteralSyntax.quoted(LiteralSyntax.relativePath(home.file(), copy.to()));
      fault.withFix(
          new SourceFault.Fix(
              "Copy it into the project", List.of(new Replacement(span, path)), List.of(copy)));
    }
    return fault;
  }
}
