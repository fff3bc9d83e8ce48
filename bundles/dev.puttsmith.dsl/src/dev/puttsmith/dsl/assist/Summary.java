package dev.puttsmith.dsl.assist;

import dev.puttsmith.dsl.Wording;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Literals;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Devices;
import dev.puttsmith.model.Dialling;
import dev.puttsmith.model.Looks;
import dev.puttsmith.model.Profiles;
import dev.puttsmith.model.Translation;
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
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Profile;
import dev.puttsmith.physics.Unit;
import java.util.List;

/** Describes a declaration in a line or two. */
final class Summary extends GolfSwitch<String> {
  /** Such as ", with cup 1.5 and power 2"; empty text when none is stated. */
  static String of(Dials dials) {
    List<String> stated =
        dials.stated().entrySet().stream()
            .map(dial -> dial.getKey() + " " + Literals.rounded(dial.getValue()))
            .toList();
    return stated.isEmpty() ? "" : ", with " + Words.list(stated, "and");
  }

  @Override
  public String caseMappedDeclaration(MappedDeclaration hole) {
    List<Row> rows = Clauses.rows(hole);
    int width =
        rows.stream().mapToInt(row -> (int) row.getGlyphs().codePoints().count()).max().orElse(0);
    String par =
        Clauses.first(hole, ParClause.class)
            .map(ParClause::getStrokes)
            .map(strokes -> ", par " + Literals.rounded(strokes.getNumber()))
            .orElse("");
    String hint =
        Clauses.first(hole, HintClause.class)
            .map(HintClause::getText)
            .map(text -> "\n" + text)
            .orElse("");
    String size =
        Clauses.isLaneHole(hole)
            ? Wording.count(Clauses.all(hole, LaneClause.class).size(), "lane")
                + " of "
                + Wording.count(
                    Clauses.all(Clauses.nested(hole), SectionClause.class).size(), "section")
            : width + " × " + rows.size() + " tiles";
    return Clauses.title(hole) + ": " + size + par + "." + hint;
  }

  @Override
  public String casePresetDeclaration(PresetDeclaration preset) {
    return Clauses.title(preset)
        + ": "
        + Devices.kindOf(preset).map(DeviceKind::keyword).orElse("no kind")
        + of(Dialling.read(preset, 1))
        + ".";
  }

  @Override
  public String caseThemeDeclaration(ThemeDeclaration declared) {
    Theme theme = Looks.theme(declared);
    return "%s, %s and %s."
        .formatted(
            Wording.count(theme.colours().size(), "colour"),
            Wording.count(theme.decorations().size(), "decoration"),
            Wording.count(theme.sounds().size(), "sound"));
  }

  @Override
  public String caseTitledDeclaration(TitledDeclaration block) {
    String dials = block instanceof Tunable owner ? of(Dialling.read(owner, 1)) : "";
    return (Clauses.title(block) + dials + ".\n" + Clauses.text(block, DescriptionClause.class))
        .strip();
  }

  @Override
  public String caseCourseDeclaration(CourseDeclaration course) {
    int holes = Clauses.entries(course).size();
    return Clauses.title(course) + ": " + Wording.count(holes, "hole") + ".";
  }

  @Override
  public String casePhysicsDeclaration(PhysicsDeclaration physics) {
    Profile profile = Profiles.of(physics);
    return "Lengths in %s. Shots from speed %s to %s, friction %s, rail bounce %s."
        .formatted(
            profile.unit() == Unit.TILE ? "tiles" : "metres",
            Literals.rounded(profile.get(Constant.MIN_SPEED)),
            Literals.rounded(profile.get(Constant.MAX_SPEED)),
            Literals.rounded(profile.get(Constant.FRICTION)),
            Literals.rounded(profile.get(Constant.RAIL_BOUNCE)));
  }

  @Override
  public String casePlayerDeclaration(PlayerDeclaration declared) {
    Player player = Translation.player(declared);
    return "Errs by %s° in aim, %s%% in speed and %s s in timing."
        .formatted(
            Literals.rounded(player.aim()),
            Literals.rounded(100 * player.speed()),
            Literals.rounded(player.timing()));
  }
}
