package dev.puttsmith.dsl.syntax.errors;

import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfLexer;
import dev.puttsmith.dsl.syntax.Lexeme;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.Alternatives;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Group;
import org.eclipse.xtext.IGrammarAccess;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.RuleCall;

/** Looks up in the grammar what may stand where, so that messages stay in step with it. */
final class GrammarLookup {
  private GrammarLookup() {}

  /** The rule for one item of the block that this keyword starts. */
  static Optional<String> blockOf(Lexeme keyword) {
    return Optional.ofNullable(
        switch (keyword.type()) {
          case GolfLexer.Hole -> "HoleClause";
          case GolfLexer.Course -> "CourseClause";
          case GolfLexer.Physics -> "PhysicsSetting";
          case GolfLexer.Player -> "PlayerSetting";
          case GolfLexer.Solution -> "RecordedShot";
          case GolfLexer.Map -> "Row";
          case GolfLexer.Lane -> "SectionClause";
          case GolfLexer.Site -> "SitePart";
          case GolfLexer.Standards -> "StandardSetting";
          case GolfLexer.Goals -> "GoalsPart";
          case GolfLexer.Tile -> "OwnTileClause";
          case GolfLexer.Preset -> "PresetClause";
          case GolfLexer.Theme -> "LookClause";
          case GolfLexer.Piece -> "PieceClause";
          case GolfLexer.Run -> "RunClause";
          case GolfLexer.Golfer, GolfLexer.Club -> "GearClause";
          case GolfLexer.Artifact, GolfLexer.Consequence -> "ArtifactClause";
          case GolfLexer.Encounter -> "EncounterClause";
          case GolfLexer.Achievement -> "AchievementClause";
          default -> null;
        });
  }

  /** The rule for one setting of the clause that this keyword starts. */
  static Optional<String> settingsOf(Lexeme keyword) {
    return Optional.ofNullable(
        switch (keyword.type()) {
          case GolfLexer.Gate -> "GateSetting";
          case GolfLexer.Shot -> "ShotSetting";

          default -> null;
        });
  }

  /** What a block may hold besides its clauses, in words. */
  static List<String> othersIn(Lexeme block) {
    return switch (block.type()) {
      case GolfLexer.Tile, GolfLexer.Preset, GolfLexer.Artifact, GolfLexer.Consequence ->
          List.of("picture", "model", "a dial");
      case GolfLexer.Run,
          GolfLexer.Golfer,
          GolfLexer.Club,
          GolfLexer.Encounter,
          GolfLexer.Standards,
          GolfLexer.Goals ->
          List.of("a dial");
      default -> List.of();
    };
  }

  /** The keywords that a misspelt word may have been meant for, where a dial can stand too. */
  static List<String> clausesIn(Lexeme block) {
    return Stream.concat(blockOf(block).stream(), Stream.of("ArtFile"))
        .flatMap(rule -> starts(rule).stream())
        .toList();
  }

  /** The keywords with which a rule can start. */
  static List<String> starts(String rule) {
    AbstractRule found =
        GrammarUtil.findRuleForName(
            GolfLanguage.injector().getInstance(IGrammarAccess.class).getGrammar(), rule);
    return starts(found.getAlternatives()).toList();
  }

  private static Stream<String> starts(AbstractElement element) {
    if (element instanceof Keyword keyword) {
      return Stream.of(keyword.getValue()).filter(word -> Character.isLetter(word.charAt(0)));
    } else if (element instanceof Alternatives alternatives) {
      return alternatives.getElements().stream().flatMap(GrammarLookup::starts);
    } else if (element instanceof Group group) {
      return group.getElements().stream()
          .filter(
              part -> !GrammarUtil.isAssignedAction(part) && !GrammarUtil.isUnassignedAction(part))
          .limit(1)
          .flatMap(GrammarLookup::starts);
    } else if (element instanceof Assignment assignment) {
      return starts(assignment.getTerminal());
    } else if (element instanceof RuleCall call && !GrammarUtil.isTerminalRuleCall(call)) {
      return starts(call.getRule().getAlternatives());
    }
    return Stream.empty();
  }
}
