package dev.puttsmith.dsl.index;

import com.google.common.base.Suppliers;
import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.MalformedTextException;
import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.LineIndex;
import dev.puttsmith.dsl.syntax.errors.PreParseChecks;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** One text of one file. Two of them are the same only if they are one object. */
public final class SourceFile {
  private final Path path;
  private final String text;
  private final long version;
  private final boolean malformed;
  private final Supplier<List<SourceFault>> refusals;
  private final Supplier<LineIndex> lines = Suppliers.memoize(() -> new LineIndex(text()));

  /** The version of a text from the disk is 0. */
  public SourceFile(Path path, String text, long version) {
    this.path = path;
    this.text = text;
    this.version = version;
    malformed = false;
    refusals = Suppliers.memoize(() -> PreParseChecks.of(text));
  }

  /** A file that is not UTF-8. It is never parsed, and has that one error. */
  public SourceFile(Path path, MalformedTextException failure) {
    this.path = path;
    text = failure.readableText();
    version = 0;
    malformed = true;
    List<SourceFault> fault =
        List.of(
            new SourceFault(
                ProblemCode.NOT_UTF_8,
                failure.span(),
                failure.getMessage()
                    + ". Convert the file: open it in the workbench, or run 'puttsmith format PATH --from-encoding NAME' with a name such as windows-1252 or UTF-16LE"));
    refusals = () -> fault;
  }

  public Path path() {
    return path;
  }

  public String text() {
    return text;
  }

  public long version() {
    return version;
  }

  public LineIndex lines() {
    return lines.get();
  }

  /** Whether an editor gave the text. */
  boolean isEdited() {
    return version != 0;
  }

  boolean isMalformed() {
    return malformed;
  }

  /** Why none of it is parsed: it is not UTF-8, too large, too new, or has a merge conflict. */
  public List<SourceFault> refusals() {
    return refusals.get();
  }

  public boolean isRefused() {
    return !refusals().isEmpty();
  }

  /** Where a path in this file leads; empty if it is blank or impossible here. */
  public Optional<Path> resolve(String written) {
    try {
      return written.isBlank()
          ? Optional.empty()
          : Optional.of(path.resolveSibling(written).normalize());
    } catch (InvalidPathException impossible) {
      return Optional.empty();
    }
  }

  public FileEdit edit(String label, List<Replacement> replacements) {
    return new FileEdit(label, path, version, replacements);
  }
}
