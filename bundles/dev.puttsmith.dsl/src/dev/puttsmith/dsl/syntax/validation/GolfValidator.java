package dev.puttsmith.dsl.syntax.validation;

import com.google.inject.Singleton;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.rules.Findings;
import dev.puttsmith.dsl.rules.Rule;
import dev.puttsmith.dsl.rules.Rules;
import dev.puttsmith.dsl.rules.Surroundings;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.model.Clauses;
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

/** Each diagnostic carries its {@link Fault}, with the exact span, the cells and the fixes. */
@Singleton
public class GolfValidator extends AbstractGolfValidator {
  /** What is wrong with those statements of a file that the parser could read whole. */
  public List<Fault> faultsIn(GolfResource file, Surroundings surroundings) {
    BasicDiagnostic diagnostics = new BasicDiagnostic();
    Map<Object, Object> context = new HashMap<>(Map.of(Surroundings.class, surroundings));
    for (Statement statement : file.root().getStatements()) {
      if (file.isIntact(statement)) {
        validate(statement, diagnostics, context);
      }
    }
    return diagnostics.getChildren().stream()
        .flatMap(diagnostic -> Clauses.all(diagnostic.getData(), Fault.class).stream())
        .toList();
  }

  @Check
  public void checkFormat(Format format) {
    apply(Rules.FORMAT, format);
  }

  @Check
  public void checkUse(Use use) {
    apply(Rules.USE, use);
  }

  @Check
  public void checkCourse(CourseDeclaration course) {
    apply(Rules.COURSE, course);
  }

  @Check
  public void checkHole(HoleDeclaration hole) {
    apply(Rules.HOLE, hole);
  }

  @Check
  public void checkPhysics(PhysicsDeclaration physics) {
    apply(Rules.PHYSICS, physics);
  }

  @Check
  public void checkPlayer(PlayerDeclaration player) {
    apply(Rules.PLAYER, player);
  }

  @Check
  public void checkPiece(PieceDeclaration piece) {
    apply(Rules.PIECE, piece);
  }

  @Check
  public void checkRun(RunDeclaration run) {
    apply(Rules.RUN, run);
  }

  @Check
  public void checkTile(TileDeclaration tile) {
    apply(Rules.TILE, tile);
  }

  @Check
  public void checkPreset(PresetDeclaration preset) {
    apply(Rules.OTHER_BLOCK, preset);
  }

  @Check
  public void checkTheme(ThemeDeclaration theme) {
    apply(Rules.OTHER_BLOCK, theme);
  }

  @Check
  public void checkGear(GearDeclaration gear) {
    apply(Rules.OTHER_BLOCK, gear);
  }

  @Check
  public void checkArtifact(ArtifactDeclaration artifact) {
    apply(Rules.OTHER_BLOCK, artifact);
  }

  @Check
  public void checkEncounter(EncounterDeclaration encounter) {
    apply(Rules.OTHER_BLOCK, encounter);
  }

  @Check
  public void checkAchievement(AchievementDeclaration achievement) {
    apply(Rules.OTHER_BLOCK, achievement);
  }

  /** Xtext would swallow some exceptions, and a faulty file would then pass. */
  @Override
  protected void handleExceptionDuringValidation(Throwable failure) {
    throw new IllegalStateException("A validation rule failed", failure);
  }

  private <T extends Statement> void apply(List<Rule<? super T>> rules, T statement) {
    Surroundings surroundings = (Surroundings) getContext().get(Surroundings.class);
    Findings findings = new Findings(statement);
    rules.forEach(rule -> rule.check(statement, surroundings, findings));
    for (Fault fault : findings.unsilenced()) {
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
