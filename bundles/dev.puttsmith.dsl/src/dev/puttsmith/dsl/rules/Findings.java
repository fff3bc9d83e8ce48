package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.ClauseEdits;
import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.syntax.Allowances;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.sites.Breach;
import dev.puttsmith.model.golf.AllowClause;
import dev.puttsmith.model.golf.Statement;
import dev.puttsmith.model.golf.TitledDeclaration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Collects the faults of one statement. */
public final class Findings {
  private final Statement statement;
  private final List<Fault> faults = new ArrayList<>();

  public Findings(Statement statement) {
    this.statement = statement;
  }

  Fault add(Code code, Span span, String message) {
    return add(new Fault(code, span, message));
  }

  Fault add(Fault fault) {
    faults.add(fault);
    return fault;
  }

  Fault add(Breach breach, Span span) {
    return add(
        new Fault(Code.wordOf(breach.kind()), breach.kind().severity(), span, breach.message()));
  }

  /** Whether an earlier rule found one of these, from which a later finding might only follow. */
  boolean has(Code... codes) {
    return Stream.of(codes)
        .map(Code::word)
        .anyMatch(word -> faults.stream().anyMatch(fault -> fault.code().equals(word)));
  }

  boolean hasErrorIn(Span span) {
    return faults.stream()
        .anyMatch(
            fault -> fault.severity() == Severity.ERROR && span.touches(fault.span().offset()));
  }

  /** Ends the search. Gives what no {@code allow} silences, with a fix that would silence it. */
  public List<Fault> unsilenced() {
    List<Fault> heard = new ArrayList<>();
    for (Fault fault : faults) {
      if (fault.severity() == Severity.ERROR
          || fault.code().equals(Code.BAD_ALLOW.word())
          || !(statement instanceof TitledDeclaration block)) {
        heard.add(fault);
      } else if (!isAllowed(fault, block)) {
        heard.add(fault.withFix("Allow " + fault.code() + " here", allowing(fault, block)));
      }
    }
    return heard;
  }

  private static boolean isAllowed(Fault fault, TitledDeclaration block) {
    return Stream.concat(
            Allowances.of(block).stream(),
            fault.device().stream().flatMap(device -> Allowances.after(device).stream()))
        .anyMatch(allow -> fault.code().equalsIgnoreCase(allow.getCode()));
  }

  private static Rewrite allowing(Fault fault, TitledDeclaration block) {
    Rewrite rewrite = Rewrite.of(block);
    String clause = "allow " + fault.code();
    return fault
        .device()
        .map(device -> rewrite.insert(Nodes.span(device).end(), " " + clause))
        .orElseGet(() -> ClauseEdits.add(rewrite, block, AllowClause.class, clause));
  }
}
