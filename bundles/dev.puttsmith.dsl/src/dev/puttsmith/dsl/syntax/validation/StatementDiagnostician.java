package dev.puttsmith.dsl.syntax.validation;

import com.google.inject.Inject;
import dev.puttsmith.model.golf.MStatement;
import java.util.Map;
import org.eclipse.emf.common.util.DiagnosticChain;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EValidator;
import org.eclipse.xtext.validation.CancelableDiagnostician;

/** Stops at statements. Their rules look inside, and an unchanged one need not be walked at all. */
public class StatementDiagnostician extends CancelableDiagnostician {
  @Inject
  public StatementDiagnostician(EValidator.Registry registry) {
    super(registry);
  }

  @Override
  protected boolean doValidateContents(
      EObject part, DiagnosticChain diagnostics, Map<Object, Object> context) {
    return part instanceof MStatement || super.doValidateContents(part, diagnostics, context);
  }
}
