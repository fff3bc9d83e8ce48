package dev.puttsmith.dsl.syntax.validation;

import com.google.inject.Singleton;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.index.DeclarationCache;
import dev.puttsmith.dsl.rules.RuleRegistry;
import dev.puttsmith.dsl.rules.ValidationContext;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MPiece;
import dev.puttsmith.model.golf.MStatement;
import java.util.List;
import org.eclipse.emf.common.util.BasicDiagnostic;
import org.eclipse.xtext.validation.Check;

/** Runs the rules on each statement that the parser could read whole, unless it is unchanged. */
@Singleton
public class GolfValidator extends AbstractGolfValidator {
  @Check
  public void checkStatement(MStatement statement) {
    if (GolfResource.of(statement).isIntact(statement)) {
      for (SourceFault fault : faultsOf(statement)) {
        getChain().add(new FaultDiagnostic.Rule(statement, fault));
      }
    }
  }

  /** Xtext would swallow some exceptions, and a faulty file would then pass. */
  @Override
  protected void handleExceptionDuringValidation(Throwable failure) {
    getChain().add(BasicDiagnostic.toDiagnostic(failure));
  }

  private static List<SourceFault> faultsOf(MStatement statement) {
    GolfResource file = GolfResource.of(statement);
    ValidationContext context = new ValidationContext(file);
    if (!(statement instanceof MDeclaration declaration)) {
      return RuleRegistry.check(statement, context);
    }
    DeclarationCache cache = file.project().compiler().cache();
    return cache
        .faultsOf(declaration)
        .filter(known -> !(declaration instanceof MPiece piece) || stillFits(piece, known, context))
        .orElseGet(
            () -> {
              List<SourceFault> found = RuleRegistry.check(statement, context);
              cache.remember(declaration, found);
              return found;
            });
  }

  /** Whether other pieces fit a piece is the one thing that can change without its surroundings. */
  private static boolean stillFits(
      MPiece piece, List<SourceFault> known, ValidationContext context) {
    return known.isEmpty() && context.unmatched(context.piece(piece)).isEmpty();
  }
}
