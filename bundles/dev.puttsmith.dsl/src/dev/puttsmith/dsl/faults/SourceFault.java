package dev.puttsmith.dsl.faults;

import dev.puttsmith.dsl.FileCopy;
import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Severity;
import dev.puttsmith.model.golf.MDevice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A problem as a rule states it, before it is tied to a version of its file. */
public final class SourceFault {
  /** A quick fix. */
  public record Fix(String label, List<Replacement> replacements, List<FileCopy> copies) {}

  private final String code;
  private final Severity severity;
  private final Span span;
  private final String message;
  private final List<Cell> cells = new ArrayList<>();
  private final List<Fix> fixes = new ArrayList<>();
  private Optional<MDevice> device = Optional.empty();

  public SourceFault(ProblemCode code, Span span, String message) {
    this(code.code(), code.severity(), span, message);
  }

  public SourceFault(String code, Severity severity, Span span, String message) {
    this.code = code;
    this.severity = severity;
    this.span = span;
    this.message = message;
  }

  /** Offers a fix; call it with the best one first. */
  public SourceFault withFix(String label, TextRewrite rewrite) {
    return withFix(label, rewrite.replacements());
  }

  public SourceFault withFix(String label, List<Replacement> replacements) {
    return withFix(new Fix(label, replacements, List.of()));
  }

  public SourceFault withFix(Fix fix) {
    fixes.add(fix);
    return this;
  }

  /** Offers to write something else in place of what is marked. */
  public SourceFault withRespelling(String text) {
    return withFix("Change to " + text, List.of(new Replacement(span, text)));
  }

  public SourceFault on(List<Cell> marked) {
    cells.addAll(marked);
    return this;
  }

  public SourceFault on(MDevice clause) {
    device = Optional.of(clause);
    return this;
  }

  /** The same fault in a text where all that it touches stands so many characters later. */
  public SourceFault movedBy(int distance) {
    SourceFault moved = new SourceFault(code, severity, span.movedBy(distance), message).on(cells);
    for (Fix fix : fixes) {
      List<Replacement> replacements =
          fix.replacements().stream()
              .map(each -> new Replacement(each.span().movedBy(distance), each.text()))
              .toList();
      moved.withFix(new Fix(fix.label(), replacements, fix.copies()));
    }
    return moved;
  }

  /** Whether it and all its fixes keep within a stretch of the text. */
  public boolean liesIn(Span outer) {
    return Stream.concat(
            Stream.of(span),
            fixes.stream().flatMap(fix -> fix.replacements().stream()).map(Replacement::span))
        .allMatch(inner -> outer.touches(inner.offset()) && outer.touches(inner.end()));
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  public String code() {
    return code;
  }

  public Severity severity() {
    return severity;
  }

  public Span span() {
    return span;
  }

  public String message() {
    return message;
  }

  public List<Cell> cells() {
    return List.copyOf(cells);
  }

  public List<Fix> fixes() {
    return List.copyOf(fixes);
  }

  public Optional<MDevice> device() {
    return device;
  }
}
