package dev.puttsmith.dsl.syntax.validation;

import com.google.inject.Singleton;
import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.rules.FaultCollector;
import dev.puttsmith.dsl.rules.RuleRegistry;
import dev.puttsmith.dsl.rules.ValidationContext;
import dev.puttsmith.dsl.rules.ValidationRule;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.model.golf.MAchievement;
import dev.puttsmith.model.golf.MArtifact;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MEncounter;
import dev.puttsmith.model.golf.MFormat;
import dev.puttsmith.model.golf.MGear;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MPhysics;
import dev.puttsmith.model.golf.MPiece;
import dev.puttsmith.model.golf.MPlayer;
import dev.puttsmith.model.golf.MPreset;
import dev.puttsmith.model.golf.MRun;
import dev.puttsmith.model.golf.MStatement;
import dev.puttsmith.model.golf.MTheme;
import dev.puttsmith.model.golf.MTile;
import dev.puttsmith.model.golf.MUse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.common.util.BasicDiagnostic;
import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.xtext.validation.Check;

/**
 * Each diagnostic carries its {@link SourceFault}, with the exact span, the cells and the fixes.
 */
@Singleton
public class GolfValidator extends AbstractGolfValidator {
  /** What is wrong with those statements of a file that the parser could read whole. */
  public List<SourceFault> faultsIn(GolfResource file, ValidationContext validationContext) {
    BasicDiagnostic diagnostics = new BasicDiagnostic();
    Map<Object, Object> context = new HashMap<>(Map.of(ValidationContext.class, validationContext));
    for (MStatement statement : file.root().getStatements()) {
      if (file.isIntact(statement)) {
        validate(statement, diagnostics, context);
      }
    }
    return diagnostics.getChildren().stream()
        .flatMap(diagnostic -> ClauseFinder.all(diagnostic.getData(), SourceFault.class).stream())
        .toList();
  }

  @Check
  public void checkFormat(MFormat format) {
    apply(RuleRegistry.FORMAT, format);
  }

  @Check
  public void checkUse(MUse use) {
    apply(RuleRegistry.USE, use);
  }

  @Check
  public void checkCourse(MCourse course) {
    apply(RuleRegistry.COURSE, course);
  }

  @Check
  public void checkHole(MHole hole) {
    apply(RuleRegistry.HOLE, hole);
  }

  @Check
  public void checkPhysics(MPhysics physics) {
    apply(RuleRegistry.PHYSICS, physics);
  }

  @Check
  public void checkPlayer(MPlayer player) {
    apply(RuleRegistry.PLAYER, player);
  }

  @Check
  public void checkPiece(MPiece piece) {
    apply(RuleRegistry.PIECE, piece);
  }

  @Check
  public void checkRun(MRun run) {
    apply(RuleRegistry.RUN, run);
  }

  @Check
  public void checkTile(MTile tile) {
    apply(RuleRegistry.TILE, tile);
  }

  @Check
  public void checkPreset(MPreset preset) {
    apply(RuleRegistry.OTHER_BLOCK, preset);
  }

  @Check
  public void checkTheme(MTheme theme) {
    apply(RuleRegistry.OTHER_BLOCK, theme);
  }

  @Check
  public void checkGear(MGear gear) {
    apply(RuleRegistry.OTHER_BLOCK, gear);
  }

  @Check
  public void checkArtifact(MArtifact artifact) {
    apply(RuleRegistry.OTHER_BLOCK, artifact);
  }

  @Check
  public void checkEncounter(MEncounter encounter) {
    apply(RuleRegistry.OTHER_BLOCK, encounter);
  }

  @Check
  public void checkAchievement(MAchievement achievement) {
    apply(RuleRegistry.OTHER_BLOCK, achievement);
  }

  /** Xtext would swallow some exceptions, and a faulty file would then pass. */
  @Override
  protected void handleExceptionDuringValidation(Throwable failure) {
    throw new IllegalStateException("A validation rule failed", failure);
  }

  private <T extends MStatement> void apply(List<ValidationRule<? super T>> rules, T statement) {
    ValidationContext validationContext =
        (ValidationContext) getContext().get(ValidationContext.class);
    FaultCollector findings = new FaultCollector(statement);
    rules.forEach(rule -> rule.check(statement, validationContext, findings));
    for (SourceFault fault : findings.unsilenced()) {
      int severity =
          switch (fault.severity()) {
            case ERROR -> Diagnostic.ERROR;
            case WARNING -> Diagnostic.WARNING;
            case INFO -> Diagnostic.INFO;
          };
      Object[] data = {statement, fault};
      getChain().add(new BasicDiagnostic(severity, fault.code(), 0, fault.message(), data));
    }
  }
}
