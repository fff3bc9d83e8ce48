package dev.puttsmith.dsl.syntax.validation;

import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.GolfResource;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.linking.impl.XtextLinkingDiagnostic;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.resource.XtextSyntaxDiagnostic;
import org.eclipse.xtext.validation.CheckType;
import org.eclipse.xtext.validation.RangeBasedDiagnostic;

/**
 * One of Xtext's diagnostics that carries a fault, with its exact span, its cells and its fixes.
 */
public interface FaultDiagnostic {
  SourceFault fault();

  /** The part of the model that it is about. */
  EObject subject();

  /** From the parser. */
  final class Syntax extends XtextSyntaxDiagnostic implements FaultDiagnostic {
    private final SourceFault fault;

    public Syntax(EObject root, SourceFault fault) {
      super(NodeModelUtils.getNode(root));
      this.fault = fault;
    }

    @Override
    public SourceFault fault() {
      return fault;
    }

    @Override
    public EObject subject() {
      return getNode().getSemanticElement();
    }

    @Override
    public String getMessage() {
      return fault.message();
    }

    @Override
    public String getCode() {
      return fault.code();
    }

    @Override
    public String[] getData() {
      return new String[0];
    }

    @Override
    public int getOffset() {
      return fault.span().offset();
    }

    @Override
    public int getLength() {
      return fault.span().length();
    }

    @Override
    public int getLine() {
      return GolfResource.of(subject()).lines().line(getOffset());
    }
  }

  /** From the linker. */
  final class Linking extends XtextLinkingDiagnostic implements FaultDiagnostic {
    private final SourceFault fault;

    public Linking(INode reference, SourceFault fault) {
      super(reference, fault.message(), fault.code());
      this.fault = fault;
    }

    @Override
    public SourceFault fault() {
      return fault;
    }

    @Override
    public EObject subject() {
      return getNode().getSemanticElement();
    }
  }

  /** From a rule. */
  final class Rule extends RangeBasedDiagnostic implements FaultDiagnostic {
    private final SourceFault fault;

    Rule(EObject statement, SourceFault fault) {
      super(
          switch (fault.severity()) {
            case ERROR -> ERROR;
            case WARNING -> WARNING;
            case INFO -> INFO;
          },
          fault.message(),
          statement,
          fault.span().offset(),
          fault.span().length(),
          CheckType.FAST,
          fault.code(),
          null);
      this.fault = fault;
    }

    @Override
    public SourceFault fault() {
      return fault;
    }

    @Override
    public EObject subject() {
      return getSourceEObject();
    }
  }
}
