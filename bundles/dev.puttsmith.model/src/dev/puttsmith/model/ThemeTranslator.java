package dev.puttsmith.model;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.themes.Decoration;
import dev.puttsmith.game.themes.GameSound;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.model.golf.Attachment;
import dev.puttsmith.model.golf.ColourClause;
import dev.puttsmith.model.golf.DecorationClause;
import dev.puttsmith.model.golf.GlyphClause;
import dev.puttsmith.model.golf.Illustrated;
import dev.puttsmith.model.golf.LikeClause;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.PaintClause;
import dev.puttsmith.model.golf.SoundClause;
import dev.puttsmith.model.golf.SubtitleClause;
import dev.puttsmith.model.golf.ThemeDeclaration;
import dev.puttsmith.model.golf.TileDeclaration;
import dev.puttsmith.model.golf.Tunable;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;

/** Translates own tiles, themes and art to the records of the game. */
public final class ThemeTranslator {
  private static final Pattern COLOUR = Pattern.compile("#(\\p{XDigit}{3}){1,2}");

  private ThemeTranslator() {}

  /** The tiles that a part's file sees. Of two with one glyph, the nearer counts. */
  public static List<OwnTile> tilesInScope(EObject part) {
    Map<Integer, OwnTile> byGlyph = new LinkedHashMap<>();
    ModelFile.of(part)
        .inScope(TileDeclaration.class)
        .flatMap(tile -> tile(tile).stream())
        .forEach(tile -> byGlyph.putIfAbsent(tile.glyph(), tile));
    return List.copyOf(byGlyph.values());
  }

  /** Whether each glyph of a map stands for a tile. */
  public static boolean knowsEveryGlyph(MappedDeclaration mapped) {
    TileMap legend = new TileMap(List.of(), tilesInScope(mapped));
    return ClauseFinder.rows(mapped).stream()
        .allMatch(row -> row.getGlyphs().codePoints().allMatch(legend::knows));
  }

  /** Empty while it has no glyph. */
  public static Optional<OwnTile> tile(TileDeclaration tile) {
    return Optional.of(ClauseFinder.text(tile, GlyphClause.class))
        .filter(glyph -> !glyph.isEmpty())
        .map(
            glyph ->
                new OwnTile(
                    tile.getName(),
                    ClauseFinder.title(tile),
                    glyph.codePointAt(0),
                    WordChoice.BASE.in(tile, LikeClause.class).orElse(Tile.GREEN),
                    colour(ClauseFinder.text(tile, ColourClause.class)),
                    DialReader.read(tile, 1),
                    sizedArt(tile)));
  }

  public static Theme theme(ThemeDeclaration theme) {
    Map<ThemeColour, Integer> colours = new EnumMap<>(ThemeColour.class);
    for (PaintClause clause : ClauseFinder.all(theme, PaintClause.class)) {
      WordChoice.PAINT
          .find(clause.getWord())
          .ifPresent(
              paint ->
                  colour(clause.getColour()).ifPresent(rgb -> colours.putIfAbsent(paint, rgb)));
    }
    Map<GameSound, String> sounds = new EnumMap<>(GameSound.class);
    for (SoundClause clause : ClauseFinder.all(theme, SoundClause.class)) {
      WordChoice.SOUND
          .find(clause.getWord())
          .ifPresent(
              sound ->
                  ArtPaths.admitted(clause)
                      .ifPresent(file -> sounds.putIfAbsent(sound, file.toString())));
    }
    List<Decoration> decorations = new ArrayList<>();
    for (DecorationClause clause : ClauseFinder.all(theme, DecorationClause.class)) {
      WordChoice.DECORATION
          .find(clause.getWord())
          .ifPresent(
              kind ->
                  decorations.add(
                      new Decoration(kind, DialReader.read(clause, 1), art(clause, 1))));
    }
    return new Theme(
        theme.getName(),
        ClauseFinder.text(theme, SubtitleClause.class),
        colours,
        decorations,
        sounds);
  }

  /** Reads {@code #rrggbb} or {@code #rgb}. */
  public static OptionalInt colour(String text) {
    if (text == null || !COLOUR.matcher(text).matches()) {
      return OptionalInt.empty();
    }
    String digits = text.substring(1);
    return OptionalInt.of(
        Integer.parseInt(digits.length() == 3 ? digits.replaceAll(".", "$0$0") : digits, 16));
  }

  /** Absolute; empty if the path is blank or impossible here. */
  public static Optional<Path> fileOf(Attachment attachment) {
    try {
      return Optional.ofNullable(attachment.getPath())
          .filter(path -> !path.isBlank())
          .map(path -> ModelFile.of(attachment).file().resolveSibling(path).normalize());
    } catch (InvalidPathException impossible) {
      return Optional.empty();
    }
  }

  /** The owner's art, at the size that is among its dials. */
  static <T extends Illustrated & Tunable> Optional<Art> sizedArt(T owner) {
    return art(owner, NumberField.of(Art.SIZE).read(owner, 1, Art.SIZE.standard()));
  }

  static Optional<Art> art(Illustrated owner, double size) {
    return owner.getArt().stream()
        .findFirst()
        .flatMap(
            art ->
                ArtPaths.admitted(art)
                    .map(
                        file ->
                            new Art(
                                art.isModel() ? Art.Kind.MODEL : Art.Kind.PICTURE,
                                file.toString(),
                                size)));
  }
}
