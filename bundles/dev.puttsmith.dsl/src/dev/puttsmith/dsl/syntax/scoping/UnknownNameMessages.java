package dev.puttsmith.dsl.syntax.scoping;

import com.google.common.collect.Streams;
import com.google.inject.Inject;
import dev.puttsmith.dsl.edit.ListEdits;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ModelKinds;
import dev.puttsmith.model.golf.MHoleEntry;
import dev.puttsmith.model.golf.MPresetEntry;
import dev.puttsmith.model.golf.MStatement;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.diagnostics.DiagnosticMessage;
import org.eclipse.xtext.linking.impl.LinkingDiagnosticMessageProvider;
import org.eclipse.xtext.scoping.IScopeProvider;

/** Words the error for a reference that cannot be linked, and offers its fixes. */
public class UnknownNameMessages extends LinkingDiagnosticMessageProvider {
  /** Each search for what was meant reads all names, so a file gets only so many. */
  private static final int MOST_SUGGESTIONS = 100;

  @Inject private IScopeProvider scopes;

  /** A message with its fixes. */
  public static final class Message extends DiagnosticMessage {
    private final SourceFault fault;

    Message(SourceFault fault) {
      super(fault.message(), org.eclipse.xtext.diagnostics.Severity.ERROR, fault.code());
      this.fault = fault;
    }

    public SourceFault fault() {
      return fault;
    }
  }

  /** None where a syntax error or an unreadable file may be the cause, for that is reported. */
  @Override
  public DiagnosticMessage getUnresolvedProxyMessage(ILinkingDiagnosticContext context) {
    EObject holder = context.getContext();
    GolfResource file = GolfResource.of(holder);
    String name = NodeSpans.text(holder, context.getReference());
    return file.isIntact(EcoreUtil2.getContainerOfType(holder, MStatement.class))
            && !file.scope().mayHide(name)
        ? new Message(fault(holder, context.getReference(), name))
        : null;
  }

  private SourceFault fault(EObject holder, EReference reference, String name) {
    GolfResource file = GolfResource.of(holder);
    EClass kind = reference.getEReferenceType();
    file.noteProjectWideQuestion();
    List<Path> elsewhere = file.project().index().filesDeclaring(kind, name);
    Optional<String> meant =
        file.linkingErrors().size() < MOST_SUGGESTIONS
            ? MessagePhrases.nearest(name, namesInScope(holder, reference))
            : Optional.empty();
    String message =
        elsewhere.isEmpty()
            ? "There is no %s called %s%s"
                .formatted(
                    ModelKinds.keywordOf(kind),
                    MessagePhrases.quote(name),
                    MessagePhrases.didYouMean(meant))
            : "The %s %s is in %s, which this file does not use"
                .formatted(
                    ModelKinds.keywordOf(kind),
                    MessagePhrases.quote(name),
                    elsewhere.get(0).getFileName());
    SourceFault fault =
        new SourceFault(ProblemCode.UNKNOWN_NAME, NodeSpans.span(holder, reference), message);
    for (Path other : elsewhere) {
      fault.withFix("Use " + other.getFileName(), TextRewrite.of(holder).use(other));
    }
    meant.ifPresent(fault::withRespelling);
    if (holder instanceof MHoleEntry entry) {
      fault.withFix("Take it off the course", ListEdits.remove(TextRewrite.of(entry), entry));
    } else if (holder instanceof MPresetEntry entry) {
      fault.withFix("Take it off the list", ListEdits.remove(TextRewrite.of(entry), entry));
    }
    return fault;
  }

  private List<String> namesInScope(EObject holder, EReference reference) {
    return Streams.stream(scopes.getScope(holder, reference).getAllElements())
        .map(found -> found.getName().toString())
        .toList();
  }
}
