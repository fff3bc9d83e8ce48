package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.MalformedTextException;
import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.compile.ThemeTranslator;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.errors.PreParseChecks;
import dev.puttsmith.dsl.syntax.errors.SyntaxErrorReporter;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MDeclaration;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;

/** One text of one file, parsed when that is first needed. */
final class ParsedFile {
  private static final Pattern COURSE = Pattern.compile("course", Pattern.CASE_INSENSITIVE);

  private static final Pattern PIECE_OR_RUN = Pattern.compile("(?i)\\b(piece|run)\\b");

  private static final String QUOTED =
      "(?:[\\s\\h]++|//.*+|/\\*.*?\\*/){0,9}[\"“-„]([^\"“”\\r\\n]+)";
  private static final Pattern USE = Pattern.compile("(?i)\\buse" + QUOTED);
  private static final Pattern PATH =
      Pattern.compile("(?i)\\b(?:use|picture|model|sound\\s+\\w+)" + QUOTED);

  private final Path file;
  private final String text;
  private final long version;
  private Optional<SourceFault> malformed = Optional.empty();
  private List<SourceFault> refusals;
  private GolfResource resource;
  private List<SourceFault> syntaxErrors;
  private List<Path> attachments;
  private Boolean mayHoldPiecesOrRuns;

  ParsedFile(Path file, String text, long version) {
    this.file = file;
    this.text = text;
    this.version = version;
  }

  /** A file that is not UTF-8. It is never parsed, and has that one error. */
  ParsedFile(Path file, MalformedTextException failure) {
    this(file, failure.readableText(), 0);
    malformed =
        Optional.of(
            new SourceFault(
                ProblemCode.NOT_UTF_8,
                failure.span(),
                failure.getMessage()
                    + ". Convert the file: open it in the workbench, or run 'puttsmith format PATH --from-encoding NAME' with a name such as windows-1252 or UTF-16LE"));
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

      // A refused file reads as blank, so that offsets into it stay good.
      GolfResource parsed =
          GolfLanguage.parse(file, isRefused() ? " ".repeat(text.length()) : text);
      syntaxErrors = isRefused() ? refusals : SyntaxErrorReporter.in(parsed);
      resource = parsed;
    }
    return resource;
  }

  /** Whether none of it is read: it is not UTF-8, too large, too new, or has a merge conflict. */
  boolean isRefused() {
    if (refusals == null) {
      refusals = malformed.map(List::of).orElseGet(() -> PreParseChecks.of(text));
    }
    return !refusals.isEmpty();
  }

  /** By its letters alone. Only ASCII can be made out in a file that is not UTF-8. */
  boolean mayMention(String word) {
    return malformed.isPresent() && word.chars().anyMatch(letter -> letter > 127)
        || text.contains(word);
  }

  /** Whether it is broken, but its words use a hole's file and name the hole and a course. */
  boolean mayHideCourseOf(String hole, Path home) {
    return mayMention(hole)
        && COURSE.matcher(text).find()
        && pathsAfter(USE).flatMap(path -> resolve(path).stream()).anyMatch(home::startsWith)
        && !syntaxErrors().isEmpty();
  }

  /** All that looks like the path of a {@code use} or of art. It needs no parse. */
  Stream<String> writtenPaths() {
    return pathsAfter(PATH);
  }

  /** Where a path in this file leads; empty if it is blank or impossible here. */
  Optional<Path> resolve(String path) {
    try {
      return path.isBlank() ? Optional.empty() : Optional.of(file.resolveSibling(path).normalize());
    } catch (InvalidPathException impossible) {
      return Optional.empty();
    }
  }

  List<SourceFault> syntaxErrors() {
    resource();
    return syntaxErrors;
  }

  /** Spares the search for courses from parsing files that cannot hold one. */
  boolean mayHoldCourse() {
    return resource == null
        ? COURSE.matcher(text).find()
        : !resource.declarations(MCourse.class).isEmpty();
  }

  boolean mayHoldPiecesOrRuns() {
    if (mayHoldPiecesOrRuns == null) {
      mayHoldPiecesOrRuns = PIECE_OR_RUN.matcher(text).find();
    }
    return mayHoldPiecesOrRuns;
  }

  boolean mayUseOthers() {
    return USE.matcher(text).find();
  }

  /** The pictures, models and sounds that it names. */
  List<Path> attachments() {
    if (attachments == null) {
      attachments =
          resource().declarations(MDeclaration.class).stream()
              .flatMap(declaration -> ClauseFinder.attachments(declaration).stream())
              .flatMap(attachment -> ThemeTranslator.fileOf(attachment).stream())
              .toList();
    }
    return attachments;
  }

  /** Does not parse a file that lacks the name. */
  boolean declares(EClass kind, String name) {
    return (resource != null || text.contains(name)) && !resource().named(kind, name).isEmpty();
  }

  FileEdit edit(String label, List<Replacement> replacements) {
    return new FileEdit(label, file, version, replacements);
  }

  private Stream<String> pathsAfter(Pattern keyword) {
    return keyword.matcher(text).results().map(found -> found.group(1).replace('\\', '/'));
  }
}
