package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.DeviceTranslator;
import dev.puttsmith.model.DialReader;
import dev.puttsmith.model.HoleTranslator;
import dev.puttsmith.model.ProfileTranslator;
import dev.puttsmith.model.ThemeTranslator;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.DescriptionClause;
import dev.puttsmith.model.golf.HintClause;
import dev.puttsmith.model.golf.LaneClause;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.ParClause;
import dev.puttsmith.model.golf.PhysicsDeclaration;
import dev.puttsmith.model.golf.PlayerDeclaration;
import dev.puttsmith.model.golf.PresetDeclaration;
import dev.puttsmith.model.golf.Row;
import dev.puttsmith.model.golf.SectionClause;
import dev.puttsmith.model.golf.ThemeDeclaration;
import dev.puttsmith.model.golf.TitledDeclaration;
import dev.puttsmith.model.golf.Tunable;
import dev.puttsmith.model.golf.util.GolfSwitch;
import dev.puttsmith.physics.LengthUnit;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import java.util.List;

/** Describes a declaration in a line or two. */
final class DeclarationSummary extends GolfSwitch<String> {
  /** Such as ", with cup 1.5 and power 2"; empty text when none is stated. */
  static String of(Dials dials) {
    List<String> stated =
        dials.stated().entrySet().stream()
            .map(dial -> dial.getKey() + " " + LiteralSyntax.rounded(dial.getValue()))
            .toList();
    return stated.isEmpty() ? "" : ", with " + MessagePhrases.list(stated, "and");
  }

  @Override
  public String caseMappedDeclaration(MappedDeclaration hole) {
    List<Row> rows = ClauseFinder.rows(hole);
    int width =
        rows.stream().mapToInt(row -> (int) row.getGlyphs().codePoints().count()).max().orElse(0);
    String par =
        ClauseFinder.first(hole, ParClause.class)
            .map(ParClause::getStrokes)
            .map(strokes -> ", par " + LiteralSyntax.rounded(strokes.getNumber()))
            .orElse("");
    String hint =
        ClauseFinder.first(hole, HintClause.class)
            .map(HintClause::getText)
            .map(text -> "\n" + text)
            .orElse("");
    String size =
        ClauseFinder.isLaneHole(hole)
            ? NumberWording.count(ClauseFinder.all(hole, LaneClause.class).size(), "lane")
                + " of "
                + NumberWording.count(
                    ClauseFinder.all(ClauseFinder.nested(hole), SectionClause.class).size(),
                    "section")
            : width + " × " + rows.size() + " tiles";
    return ClauseFinder.title(hole) + ": " + size + par + "." + hint;
  }

  @Override
  public String casePresetDeclaration(PresetDeclaration preset) {
    return ClauseFinder.title(preset)
        + ": "
        + DeviceTranslator.kindOf(preset).map(DeviceKind::keyword).orElse("no kind")
        + of(DialReader.read(preset, 1))
        + ".";
  }

  @Override
  public String caseThemeDeclaration(ThemeDeclaration declared) {
    Theme theme = ThemeTranslator.theme(declared);
    return "%s, %s and %s."
        .formatted(
            NumberWording.count(theme.colours().size(), "colour"),
            NumberWording.count(theme.decorations().size(), "decoration"),
            NumberWording.count(theme.sounds().size(), "sound"));
  }

  @Override
  public String caseTitledDeclaration(TitledDeclaration block) {
    String dials = block instanceof Tunable owner ? of(DialReader.read(owner, 1)) : "";
    return (ClauseFinder.title(block)
            + dials
            + ".\n"
            + ClauseFinder.text(block, DescriptionClause.class))
        .strip();
  }

  @Override
  public String caseCourseDeclaration(CourseDeclaration course) {
    int holes = ClauseFinder.entries(course).size();
    return ClauseFinder.title(course) + ": " + NumberWording.count(holes, "hole") + ".";
  }

  @Override
  public String casePhysicsDeclaration(PhysicsDeclaration physics) {
    PhysicsProfile profile = ProfileTranslator.of(physics);
    return "Lengths in %s. Shots from speed %s to %s, friction %s, rail bounce %s."
        .formatted(
            profile.unit() == LengthUnit.TILE ? "tiles" : "metres",
            LiteralSyntax.rounded(profile.get(PhysicsConstant.MIN_SPEED)),
            LiteralSyntax.rounded(profile.get(PhysicsConstant.MAX_SPEED)),
            LiteralSyntax.rounded(profile.get(PhysicsConstant.FRICTION)),
            LiteralSyntax.rounded(profile.get(PhysicsConstant.RAIL_BOUNCE)));
  }

  @Override
  public String casePlayerDeclaration(PlayerDeclaration declared) {
    Player player = HoleTranslator.player(declared);
    return "Errs by %s° in aim, %s%% in speed and %s s in timing."
        .formatted(
            LiteralSyntax.rounded(player.aim()),
            LiteralSyntax.rounded(100 * player.speed()),
            LiteralSyntax.rounded(player.timing()));
  }
}
