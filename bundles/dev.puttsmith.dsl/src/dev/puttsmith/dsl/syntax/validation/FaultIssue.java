package dev.puttsmith.dsl.syntax.validation;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.LineIndex;
import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.util.IAcceptor;
import org.eclipse.xtext.validation.CheckType;
import org.eclipse.xtext.validation.DiagnosticConverterImpl;
import org.eclipse.xtext.validation.Issue;

/** An issue of Xtext's that keeps its fault, since cells and fixes do not fit into strings. */
public final class FaultIssue extends Issue.IssueImpl {
  private final SourceFault fault;

  private FaultIssue(FaultDiagnostic diagnostic) {
    fault = diagnostic.fault();
    GolfResource file = GolfResource.of(diagnostic.subject());
    LineIndex lines = file.lines();
    Span span = fault.span();
    setSeverity(Severity.valueOf(fault.severity().name()));
    setType(CheckType.FAST);
    setSyntaxError(diagnostic instanceof FaultDiagnostic.Syntax);
    setCode(fault.code());
    setMessage(fault.message());
    setUriToProblem(EcoreUtil.getURI(diagnostic.subject()));
    setOffset(span.offset());
    setLength(span.length());
    setLineNumber(lines.line(span.offset()));
    setColumn(lines.column(span.offset()));
    int end = Math.min(span.end(), file.text().length());
    setLineNumberEnd(lines.line(end));
    setColumnEnd(lines.column(end));
  }

  /** Xtext turns an exception in a rule or in linking into an issue. This throws it again. */
  public static SourceFault faultOf(Issue issue) {
    if (issue instanceof FaultIssue known) {
      return known.fault;
    }
    throw new IllegalStateException(
        issue.getMessage(), issue instanceof Failure failure ? failure.cause : null);
  }

  private static final class Failure extends Issue.IssueImpl {
    private final Throwable cause;

    Failure(Throwable cause) {
      this.cause = cause;
      setSeverity(Severity.ERROR);
      setMessage("A validation rule failed: " + cause);
    }
  }

  /** Makes them from {@link FaultDiagnostic}s. */
  public static class Converter extends DiagnosticConverterImpl {
    @Override
    public void convertResourceDiagnostic(
        Resource.Diagnostic diagnostic, Severity severity, IAcceptor<Issue> acceptor) {
      if (diagnostic instanceof FaultDiagnostic known) {
        acceptor.accept(issueOf(known));
      } else {
        super.convertResourceDiagnostic(diagnostic, severity, acceptor);
      }
    }

    @Override
    public void convertValidatorDiagnostic(Diagnostic diagnostic, IAcceptor<Issue> acceptor) {
      if (diagnostic instanceof FaultDiagnostic known) {
        acceptor.accept(issueOf(known));
      } else if (diagnostic.getException() != null) {
        acceptor.accept(new Failure(diagnostic.getException()));
      } else {
        super.convertValidatorDiagnostic(diagnostic, acceptor);
      }
    }

    /** Xtext would log an exception from here and go on, and a faulty file would then pass. */
    private static Issue issueOf(FaultDiagnostic diagnostic) {
      try {
        return new FaultIssue(diagnostic);
      } catch (RuntimeException failure) {
        return new Failure(failure);
      }
    }
  }
}
