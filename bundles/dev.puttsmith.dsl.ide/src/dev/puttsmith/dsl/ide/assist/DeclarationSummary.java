package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.dsl.compile.DeviceTranslator;
import dev.puttsmith.dsl.compile.DialReader;
import dev.puttsmith.dsl.compile.EntityTranslator;
import dev.puttsmith.dsl.compile.HoleTranslator;
import dev.puttsmith.dsl.compile.ProfileTranslator;
import dev.puttsmith.dsl.compile.ThemeTranslator;
import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MEntity;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MPhysics;
import dev.puttsmith.model.golf.MPlayer;
import dev.puttsmith.model.golf.MPreset;
import dev.puttsmith.model.golf.MRow;
import dev.puttsmith.model.golf.MTheme;
import dev.puttsmith.model.golf.MTitledDeclaration;
import dev.puttsmith.model.golf.util.GolfSwitch;
import dev.puttsmith.physics.LengthUnit;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EStructuralFeature;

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
  public String caseMappedDeclaration(MMappedDeclaration hole) {
    List<MRow> rows = ModelQueries.rows(hole);
    int width =
        rows.stream().mapToInt(row -> (int) row.getGlyphs().codePoints().count()).max().orElse(0);
    String par =
        hole instanceof MHole own && own.isSetPar()
            ? ", par " + LiteralSyntax.rounded(own.getPar().number())
            : "";
    String hint = hole instanceof MHole own && own.getHint() != null ? "\n" + own.getHint() : "";
    String size =
        ModelQueries.isLaneHole(hole)
            ? NumberWording.count(ModelQueries.lanes(hole).size(), "lane")
                + " of "
                + NumberWording.count(ModelQueries.sections(hole).size(), "section")
            : width + " × " + rows.size() + " tiles";
    return ModelQueries.title(hole) + ": " + size + par + "." + hint;
  }

  @Override
  public String casePreset(MPreset preset) {
    return ModelQueries.title(preset)
        + ": "
        + DeviceTranslator.kindOf(preset).map(DeviceKind::keyword).orElse("no kind")
        + of(DialReader.read(preset, 1))
        + ".";
  }

  @Override
  public String caseEntity(MEntity entity) {
    EntityKind kind = EntityTranslator.kind(entity);
    return kind.title()
        + ": a "
        + WordChoice.SHAPE.wordFor(kind.shape())
        + "."
        + kind.fields().stream()
            .map(field -> "\n" + FieldAssistant.meaningOf(field))
            .collect(Collectors.joining());
  }

  @Override
  public String caseTheme(MTheme declared) {
    Theme theme = ThemeTranslator.theme(declared);
    return "%s, %s and %s."
        .formatted(
            NumberWording.count(theme.colours().size(), "colour"),
            NumberWording.count(theme.decorations().size(), "decoration"),
            NumberWording.count(theme.sounds().size(), "sound"));
  }

  @Override
  public String caseTitledDeclaration(MTitledDeclaration block) {
    EStructuralFeature described = block.eClass().getEStructuralFeature("description");
    String description = described == null ? "" : ModelQueries.text((String) block.eGet(described));
    return (ModelQueries.title(block) + of(DialReader.read(block, 1)) + ".\n" + description)
        .strip();
  }

  @Override
  public String caseCourse(MCourse course) {
    int holes = course.getEntries().size();
    return ModelQueries.title(course) + ": " + NumberWording.count(holes, "hole") + ".";
  }

  @Override
  public String casePhysics(MPhysics physics) {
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
  public String casePlayer(MPlayer declared) {
    Player player = HoleTranslator.player(declared);
    return "Errs by %s° in aim, %s%% in speed and %s s in timing."
        .formatted(
            LiteralSyntax.rounded(player.aim()),
            LiteralSyntax.rounded(100 * player.speed()),
            LiteralSyntax.rounded(player.timing()));
  }
}
