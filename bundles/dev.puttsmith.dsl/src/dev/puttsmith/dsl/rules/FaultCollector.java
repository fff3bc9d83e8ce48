package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.ClauseEdits;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.AllowClauses;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.sites.StandardsViolation;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MStatement;
import dev.puttsmith.model.golf.MTitledDeclaration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Collects the faults of one statement. */
public final class FaultCollector {
  private final MStatement statement;
  private final List<SourceFault> faults = new ArrayList<>();

  public FaultCollector(MStatement statement) {
    this.statement = statement;
  }

  SourceFault add(ProblemCode code, Span span, String message) {
    return add(new SourceFault(code, span, message));
  }

  SourceFault add(SourceFault fault) {
    faults.add(fault);
    return fault;
  }

  SourceFault add(StandardsViolation violation, Span span) {
    return add(
        new SourceFault(
            violation.kind().code(), violation.kind().severity(), span, violation.message()));
  }

  /**
   * Whether the linker or an earlier rule found one of these, from which more might only follow.
   */
  boolean has(ProblemCode... codes) {
    return Stream.of(codes)
        .map(ProblemCode::code)
        .anyMatch(word -> known().anyMatch(fault -> fault.code().equals(word)));
  }

  boolean hasErrorIn(Span span) {
    return known().anyMatch(fault -> fault.isError() && span.touches(fault.span().offset()));
  }

  private Stream<SourceFault> known() {
    Span span = NodeSpans.span(statement);
    return Stream.concat(
        GolfResource.of(statement)
            .linkingErrors()
            .subMap(span.offset(), span.end())
            .values()
            .stream(),
        faults.stream());
  }

  /** Ends the search. Gives what no {@code allow} silences, with a fix that would silence it. */
  public List<SourceFault> unsilenced() {
    List<SourceFault> heard = new ArrayList<>();
    for (SourceFault fault : faults) {
      if (fault.isError()
          || fault.code().equals(ProblemCode.BAD_ALLOW.code())
          || !(statement instanceof MTitledDeclaration block)) {
        heard.add(fault);
      } else if (!isAllowed(fault, block)) {
        heard.add(fault.withFix("Allow " + fault.code() + " here", allowing(fault, block)));
      }
    }
    return heard;
  }

  private static boolean isAllowed(SourceFault fault, MTitledDeclaration block) {
    return Stream.concat(
            AllowClauses.of(block).stream(),
            fault.device().stream().flatMap(device -> AllowClauses.after(device).stream()))
        .anyMatch(allow -> fault.code().equalsIgnoreCase(allow.getCode()));
  }

  private static TextRewrite allowing(SourceFault fault, MTitledDeclaration block) {
    TextRewrite rewrite = TextRewrite.of(block);
    String clause = "allow " + fault.code();
    return fault
        .device()
        .map(device -> rewrite.insert(NodeSpans.span(device).end(), " " + clause))
        .orElseGet(
            () ->
                ClauseEdits.add(
                    rewrite, block, MGolfPackage.Literals.TITLED_DECLARATION__ALLOWANCES, clause));
  }
}
