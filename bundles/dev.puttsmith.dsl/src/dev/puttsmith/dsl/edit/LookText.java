package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.Literals;
import dev.puttsmith.game.Art;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.themes.Decoration;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.model.Choice;
import dev.puttsmith.model.Field;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Profile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes the declarations of own tiles, themes and profiles, and the words that name art. */
final class LookText {
  private LookText() {}

  static String of(OwnTile tile, Path file) {
    List<String> lines = new ArrayList<>();
    lines.add("glyph " + Literals.quoted(Character.toString(tile.glyph())));
    lines.add("like " + Choice.BASE.wordFor(tile.like()));
    tile.colour().ifPresent(rgb -> lines.add("colour " + colour(rgb)));
    tile.dials()
        .stated()
        .forEach((keyword, value) -> lines.add(keyword + " " + Literals.number(value)));
    tile.art().ifPresent(art -> lines.add(of(art, file).strip()));
    return Manuscript.block(Manuscript.heading("tile", tile.name(), tile.title()), lines);
  }

  static String of(Theme theme, Path file) {
    List<String> lines = new ArrayList<>();
    if (!theme.subtitle().isEmpty()) {
      lines.add("subtitle " + Literals.quoted(theme.subtitle()));
    }
    theme
        .colours()
        .forEach((paint, rgb) -> lines.add("colour " + paint.keyword() + " " + colour(rgb)));
    theme
        .sounds()
        .forEach(
            (sound, audio) ->
                lines.add("sound " + Choice.SOUND.wordFor(sound) + " " + path(audio, file)));
    for (Decoration decoration : theme.decorations()) {
      lines.add(
          "decoration "
              + Choice.DECORATION.wordFor(decoration.kind())
              + NumberEdits.settings(Decoration.DIALS, decoration.dials())
              + decoration.art().map(art -> " " + naming(art, file)).orElse(""));
    }
    return Manuscript.block("theme " + theme.name(), lines);
  }

  /** Says how it differs from the built-in profile that has its unit. */
  static String of(Profile profile) {
    Profile base = profile.unit() == Profile.TOY.unit() ? Profile.TOY : Profile.REAL;
    return Manuscript.block(
        "physics " + profile.name() + " extends " + base.name(),
        Stream.of(Constant.values())
            .filter(constant -> profile.get(constant) != base.get(constant))
            .map(constant -> constant.keyword() + " " + Literals.number(profile.get(constant)))
            .toList());
  }

  /** With a space before it, and with its size unless that is the standard. */
  static String of(Art art, Path file) {
    String size =
        art.size() == Art.SIZE.standard()
            ? ""
            : NumberEdits.setting(Field.of(Art.SIZE), art.size());
    return " " + naming(art, file) + size;
  }

  static String naming(Art art, Path file) {
    return (art.kind() == Art.Kind.MODEL ? "model " : "picture ") + path(art.file(), file);
  }

  private static String path(String target, Path file) {
    return Literals.quoted(Literals.way(file, file.resolveSibling(target)));
  }

  private static String colour(int rgb) {
    return "\"#%06x\"".formatted(rgb);
  }
}
