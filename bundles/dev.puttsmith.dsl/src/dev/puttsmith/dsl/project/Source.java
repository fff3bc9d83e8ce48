package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.Edit;
import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Language;
import dev.puttsmith.dsl.syntax.errors.Refusals;
import dev.puttsmith.dsl.syntax.errors.SyntaxErrors;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Looks;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.Declaration;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EClass;

/** One text of one file, parsed when that is first needed. */
final class Source {
  private static final Pattern COURSE = Pattern.compile("course", Pattern.CASE_INSENSITIVE);

  private static final Pattern PIECE_OR_RUN = Pattern.compile("(?i)\\b(piece|run)\\b");

  private final Path file;
  private final String text;
  private final long version;
  private GolfResource resource;
  private List<Fault> syntaxErrors;
  private List<Path> attachments;
  private Boolean mayHoldPiecesOrRuns;

  Source(Path file, String text, long version) {
    this.file = file;
    this.text = text;
    this.version = version;
  }

  Path file() {
    return file;
  }

  String text() {
    return text;
  }

  long version() {
    return version;
  }

  GolfResource resource() {
    if (resource == null) {
      List<Fault> refusals = Refusals.of(text);
      // A refused file reads as blank, so that offsets into it stay good.
      GolfResource parsed =
          Language.parse(file, refusals.isEmpty() ? text : " ".repeat(text.length()));
      syntaxErrors = refusals.isEmpty() ? SyntaxErrors.in(parsed) : refusals;
      resource = parsed;
    }
    return resource;
  }

  List<Fault> syntaxErrors() {
    resource();
    return syntaxErrors;
  }

  /** Spares the search for courses from parsing files that cannot hold one. */
  boolean mayHoldCourse() {
    return resource == null
        ? COURSE.matcher(text).find()
        : !resource.declarations(CourseDeclaration.class).isEmpty();
  }

  boolean mayHoldPiecesOrRuns() {
    if (mayHoldPiecesOrRuns == null) {
      mayHoldPiecesOrRuns = PIECE_OR_RUN.matcher(text).find();
    }
    return mayHoldPiecesOrRuns;
  }

  /** The pictures, models and sounds that it names. */
  List<Path> attachments() {
    if (attachments == null) {
      attachments =
          resource().declarations(Declaration.class).stream()
              .flatMap(declaration -> Clauses.attachments(declaration).stream())
              .flatMap(attachment -> Looks.fileOf(attachment).stream())
              .toList();
    }
    return attachments;
  }

  /** Does not parse a file that lacks the name. */
  boolean declares(EClass kind, String name) {
    return (resource != null || text.contains(name)) && !resource().named(kind, name).isEmpty();
  }

  Edit edit(String label, List<Replacement> replacements) {
    return new Edit(label, file, version, replacements);
  }
}
