package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.PropertyText;
import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.game.Art;
import dev.puttsmith.game.DecorationDials;
import dev.puttsmith.game.EntityField;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.FieldDials;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.ScalableArtDials;
import dev.puttsmith.game.themes.Decoration;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.Hazard;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Writes the declarations of own tiles, entities, presets, themes and profiles, and the words that
 * name art.
 */
public final class SupportingDeclarationWriter {
  private SupportingDeclarationWriter() {}

  static String of(OwnTile tile, Path file) {
    List<String> lines = new ArrayList<>();
    if (tile.glyph() != OwnTile.NO_GLYPH) {
      lines.add("glyph " + LiteralSyntax.quoted(Character.toString(tile.glyph())));
    }
    lines.add("like " + WordChoice.BASE.wordFor(tile.like()));
    tile.colour().ifPresent(rgb -> lines.add("colour " + colour(rgb)));
    tile.dials()
        .stated()
        .forEach((keyword, value) -> lines.add(keyword + " " + LiteralSyntax.number(value)));
    if (tile.manner().oneWay()) {
      lines.add("oneway");
    }
    if (tile.manner().drowns()) {
      lines.add("drowns");
    }
    if (tile.manner().returns() != Hazard.Return.LIE) {
      lines.add("returns " + WordChoice.RETURN.wordFor(tile.manner().returns()));
    }
    tile.art().ifPresent(art -> lines.add(of(art, file).strip()));
    return DeclarationWriter.block(
        DeclarationWriter.heading("tile", tile.name(), tile.title()), lines);
  }

  static String of(EntityKind kind, Path file) {
    List<String> lines = new ArrayList<>();
    if (kind.shape() != EntityKind.Shape.POINT) {
      lines.add("shape " + WordChoice.SHAPE.wordFor(kind.shape()));
    }
    if (kind.colour() != EntityKind.USUAL_COLOUR) {
      lines.add("colour " + colour(kind.colour()));
    }
    kind.art().ifPresent(art -> lines.add(of(art, file).strip()));
    kind.fields().forEach(field -> lines.add(of(field)));
    return DeclarationWriter.block(
        DeclarationWriter.heading("entity", kind.name(), kind.title()), lines);
  }

  static String of(EntityField field) {
    return "field "
        + field.name()
        + " "
        + (field.options().isEmpty()
            ? WordChoice.TYPE.wordFor(field.type())
            : "one of " + String.join(", ", field.options()))
        + (field.least() == FieldDials.LEAST.standard()
            ? ""
            : NumberEdits.setting("from", field.least()))
        + (field.greatest() == FieldDials.GREATEST.standard()
            ? ""
            : NumberEdits.setting("to", field.greatest()))
        + field.stated().map(value -> " default " + PropertyText.of(value)).orElse("");
  }

  public static String of(Preset preset, Path file) {
    Gadget gadget = (Gadget) preset.device();
    List<String> lines = new ArrayList<>(List.of(gadget.keyword()));
    gadget
        .dials()
        .stated()
        .forEach((keyword, value) -> lines.add(NumberEdits.setting(keyword, value).strip()));
    gadget.art().ifPresent(art -> lines.add(of(art, file).strip()));
    return DeclarationWriter.block(
        DeclarationWriter.heading("preset", preset.name(), preset.title()), lines);
  }

  static String of(Theme theme, Path file) {
    List<String> lines = new ArrayList<>();
    if (!theme.subtitle().isEmpty()) {
      lines.add("subtitle " + LiteralSyntax.quoted(theme.subtitle()));
    }
    theme
        .colours()
        .forEach((paint, rgb) -> lines.add("colour " + paint.keyword() + " " + colour(rgb)));
    theme
        .sounds()
        .forEach(
            (sound, audio) ->
                lines.add("sound " + WordChoice.SOUND.wordFor(sound) + " " + path(audio, file)));
    for (Decoration decoration : theme.decorations()) {
      lines.add(
          "decoration "
              + WordChoice.DECORATION.wordFor(decoration.kind())
              + NumberEdits.settings(DecorationDials.DIALS, decoration.dials())
              + decoration.art().map(art -> " " + naming(art, file)).orElse(""));
    }
    theme
        .wording()
        .forEach(
            (original, replacement) ->
                lines.add(
                    "wording "
                        + LiteralSyntax.quoted(original)
                        + " "
                        + LiteralSyntax.quoted(replacement)));
    return DeclarationWriter.block("theme " + theme.name(), lines);
  }

  /** Says how it differs from the built-in profile that has its unit. */
  static String of(PhysicsProfile profile) {
    PhysicsProfile base =
        profile.unit() == PhysicsProfile.TOY.unit() ? PhysicsProfile.TOY : PhysicsProfile.REAL;
    return DeclarationWriter.block(
        "physics " + profile.name() + " extends " + base.name(),
        Stream.of(PhysicsConstant.values())
            .filter(constant -> profile.get(constant) != base.get(constant))
            .map(constant -> constant.keyword() + " " + LiteralSyntax.number(profile.get(constant)))
            .toList());
  }

  /** With a space before it, and with its size unless that is the standard. */
  static String of(Art art, Path file) {
    String size =
        art.size() == ScalableArtDials.SIZE.standard()
            ? ""
            : NumberEdits.setting(ScalableArtDials.SIZE.keyword(), art.size());
    return " " + naming(art, file) + size;
  }

  static String naming(Art art, Path file) {
    return (art.kind() == Art.Kind.MODEL ? "model " : "picture ") + path(art.file(), file);
  }

  private static String path(String target, Path file) {
    return LiteralSyntax.quoted(LiteralSyntax.relativePath(file, file.resolveSibling(target)));
  }

  private static String colour(int rgb) {
    return "\"#%06x\"".formatted(rgb);
  }
}
