package dev.puttsmith.dsl.syntax.validation;

import com.google.inject.Singleton;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.rules.FaultCollector;
import dev.puttsmith.dsl.rules.RuleRegistry;
import dev.puttsmith.dsl.rules.ValidationContext;
import dev.puttsmith.dsl.rules.ValidationRule;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.golf.AchievementDeclaration;
import dev.puttsmith.model.golf.ArtifactDeclaration;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.EncounterDeclaration;
import dev.puttsmith.model.golf.Format;
import dev.puttsmith.model.golf.GearDeclaration;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.PhysicsDeclaration;
import dev.puttsmith.model.golf.PieceDeclaration;
import dev.puttsmith.model.golf.PlayerDeclaration;
import dev.puttsmith.model.golf.PresetDeclaration;
import dev.puttsmith.model.golf.RunDeclaration;
import dev.puttsmith.model.golf.Statement;
import dev.puttsmith.model.golf.ThemeDeclaration;
import dev.puttsmith.model.golf.TileDeclaration;
import dev.puttsmith.model.golf.Use;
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
    for (Statement statement : file.root().getStatements()) {
      if (file.isIntact(statement)) {
        validate(statement, diagnostics, context);
      }
    }
    return diagnostics.getChildren().stream()
        .flatMap(diagnostic -> ClauseFinder.all(diagnostic.getData(), SourceFault.class).stream())
        .toList();
  }

  @Check
  public void checkFormat(Format format) {
    apply(RuleRegistry.FORMAT, format);
  }

  @Check
  public void checkUse(Use use) {
    apply(RuleRegistry.USE, use);
  }

  @Check
  public void checkCourse(CourseDeclaration course) {
    apply(RuleRegistry.COURSE, course);
  }

  @Check
  public void checkHole(HoleDeclaration hole) {
    apply(RuleRegistry.HOLE, hole);
  }

  @Check
  public void checkPhysics(PhysicsDeclaration physics) {
    apply(RuleRegistry.PHYSICS, physics);
  }

  @Check
  public void checkPlayer(PlayerDeclaration player) {
    apply(RuleRegistry.PLAYER, player);
  }

  @Check
  public void checkPiece(PieceDeclaration piece) {
    apply(RuleRegistry.PIECE, piece);
  }

  @Check
  public void checkRun(RunDeclaration run) {
    apply(RuleRegistry.RUN, run);
  }

  @Check
  public void checkTile(TileDeclaration tile) {
    apply(RuleRegistry.TILE, tile);
  }

  @Check
  public void checkPreset(PresetDeclaration preset) {
    apply(RuleRegistry.OTHER_BLOCK, preset);
  }

  @Check
  public void checkTheme(ThemeDeclaration theme) {
    apply(RuleRegistry.OTHER_BLOCK, theme);
  }

  @Check
  public void checkGear(GearDeclaration gear) {
    apply(RuleRegistry.OTHER_BLOCK, gear);
  }

  @Check
  public void checkArtifact(ArtifactDeclaration artifact) {
    apply(RuleRegistry.OTHER_BLOCK, artifact);
  }

  @Check
  public void checkEncounter(EncounterDeclaration encounter) {
    apply(RuleRegistry.OTHER_BLOCK, encounter);
  }

  @Check
  public void checkAchievement(AchievementDeclaration achievement) {
    apply(RuleRegistry.OTHER_BLOCK, achievement);
  }

  /** Xtext would swallow some exceptions, and a faulty file would then pass. */
  @Override
  protected void handleExceptionDuringValidation(Throwable failure) {
    throw new IllegalStateException("A validation rule failed", failure);
  }

  private <T extends Statement> void apply(List<ValidationRule<? super T>> rules, T statement) {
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
