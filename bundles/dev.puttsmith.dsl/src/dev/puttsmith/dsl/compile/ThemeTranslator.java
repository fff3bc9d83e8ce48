package dev.puttsmith.dsl.compile;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.themes.Decoration;
import dev.puttsmith.game.themes.GameSound;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MAttachment;
import dev.puttsmith.model.golf.MDecoration;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MIllustrated;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MPaint;
import dev.puttsmith.model.golf.MScalableArt;
import dev.puttsmith.model.golf.MSound;
import dev.puttsmith.model.golf.MTheme;
import dev.puttsmith.model.golf.MTile;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;

/** Translates own tiles, themes and art to the records of the game. */
public final class ThemeTranslator {
  private static final Pattern COLOUR = Pattern.compile("#(\\p{XDigit}{3}){1,2}");

  private ThemeTranslator() {}

  /** The tiles that a part's file sees. Of two with one glyph, the nearer counts. */
  public static List<OwnTile> tilesInScope(EObject part) {
    Set<Integer> glyphs = new HashSet<>();
    return ModelFile.of(part)
        .inScope(MTile.class)
        .map(ThemeTranslator::surface)
        .filter(tile -> tile.glyph() == OwnTile.NO_GLYPH || glyphs.add(tile.glyph()))
        .toList();
  }

  /** Whether each glyph of a map stands for a tile. */
  public static boolean knowsEveryGlyph(MMappedDeclaration mapped) {
    TileMap legend = new TileMap(List.of(), tilesInScope(mapped));
    return ModelQueries.rows(mapped).stream()
        .allMatch(row -> row.getGlyphs().codePoints().allMatch(legend::knows));
  }

  /** Empty while it has no glyph. */
  public static Optional<OwnTile> tile(MTile tile) {
    return Optional.of(surface(tile)).filter(own -> own.glyph() != OwnTile.NO_GLYPH);
  }

  /** With or without a glyph. */
  public static OwnTile surface(MTile tile) {
    String glyph = ModelQueries.text(tile.getGlyph());
    return new OwnTile(
        tile.getName(),
        ModelQueries.title(tile),
        glyph.isEmpty() ? OwnTile.NO_GLYPH : glyph.codePointAt(0),
        WordChoice.BASE.valueOf(tile.getLike()),
        colour(tile.getColour()),
        DialReader.read(tile, 1),
        sizedArt(tile),
        new OwnTile.Manner(
            tile.isOneWay(), tile.isDrowns(), WordChoice.RETURN.valueOf(tile.getReturns())));
  }

  public static Theme theme(MTheme theme) {
    Map<ThemeColour, Integer> colours = new EnumMap<>(ThemeColour.class);
    for (MPaint paint : theme.getPaints()) {
      if (paint.isSetPart()) {
        colour(paint.getColour())
            .ifPresent(rgb -> colours.putIfAbsent(WordChoice.PAINT.valueOf(paint.getPart()), rgb));
      }
    }
    Map<GameSound, String> sounds = new EnumMap<>(GameSound.class);
    for (MSound sound : theme.getSounds()) {
      if (sound.isSetEvent()) {
        ArtPaths.admitted(sound)
            .ifPresent(
                file ->
                    sounds.putIfAbsent(
                        WordChoice.SOUND.valueOf(sound.getEvent()), file.toString()));
      }
    }
    List<Decoration> decorations =
        theme.getDecorations().stream()
            .filter(MDecoration::isSetLook)
            .map(
                each ->
                    new Decoration(
                        WordChoice.DECORATION.valueOf(each.getLook()),
                        DialReader.read(each, 1),
                        art(each, 1)))
            .toList();
    Map<String, String> wording = new HashMap<>();
    theme.getWordings().stream()
        .filter(each -> each.getOriginal() != null && each.getReplacement() != null)
        .forEach(
            each ->
                wording.putIfAbsent(
                    ModelQueries.text(each.getOriginal()),
                    ModelQueries.text(each.getReplacement())));
    return new Theme(
        theme.getName(),
        ModelQueries.text(theme.getSubtitle()),
        colours,
        decorations,
        sounds,
        wording,
        WordChoice.RAILS.valueOf(theme.getRails()));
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
  public static Optional<Path> fileOf(MAttachment attachment) {
    try {
      return Optional.ofNullable(attachment.getPath())
          .filter(path -> !path.isBlank())
          .map(path -> ModelFile.of(attachment).file().resolveSibling(path).normalize());
    } catch (InvalidPathException impossible) {
      return Optional.empty();
    }
  }

  /** The owner's art, at the size that is among its dials. */
  static Optional<Art> sizedArt(MScalableArt owner) {
    return art(owner, DialReader.value(owner, MGolfPackage.Literals.SCALABLE_ART__SIZE));
  }

  static Optional<Art> art(MIllustrated owner, double size) {
    return Optional.ofNullable(owner.getArt())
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
