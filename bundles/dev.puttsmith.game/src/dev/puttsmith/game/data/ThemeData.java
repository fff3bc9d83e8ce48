package dev.puttsmith.game.data;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.themes.Decoration;
import dev.puttsmith.game.themes.Paint;
import dev.puttsmith.game.themes.Sound;
import dev.puttsmith.game.themes.Theme;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Converts themes to and from JSON trees, and also the colours and art of tiles and devices. */
final class ThemeData {
  private ThemeData() {}

  static Tree of(Theme theme) {
    Tree colours = new Tree();
    theme.colours().forEach((paint, colour) -> colours.with(paint.keyword(), hex(colour)));
    return new Tree()
        .with("name", theme.name())
        .with("subtitle", theme.subtitle())
        .with("colours", colours)
        .with("decorations", theme.decorations(), ThemeData::decoration)
        .with(
            "sounds",
            List.copyOf(theme.sounds().keySet()),
            sound -> new Tree().with("event", sound).with("file", theme.sounds().get(sound)));
  }

  static Theme theme(Data data) {
    Map<Paint, Integer> colours = new TreeMap<>();
    for (Paint paint : Paint.values()) {
      data.get("colours")
          .get(paint.keyword())
          .present()
          .ifPresent(hex -> colours.put(paint, colour(hex)));
    }
    Map<Sound, String> sounds = new TreeMap<>();
    for (Data sound : data.get("sounds").items()) {
      sounds.put(sound.get("event").oneOf(Sound.values()), sound.get("file").text());
    }
    return new Theme(
        data.get("name").text(),
        data.get("subtitle").text(),
        colours,
        data.get("decorations").each(ThemeData::readDecoration),
        sounds);
  }

  static Tree of(Art art) {
    return new Tree().with("kind", art.kind()).with("file", art.file()).with("size", art.size());
  }

  /** The art of this object, if it has any. */
  static Optional<Art> artOf(Data owner) {
    return owner.get("art").present().map(ThemeData::art);
  }

  static Art art(Data art) {
    return new Art(
        art.get("kind").oneOf(Art.Kind.values()), art.get("file").text(), art.get("size").number());
  }

  static String hex(int colour) {
    return "#" + Integer.toHexString(colour | 1 << 24).substring(1);
  }

  static int colour(Data hex) {
    try {
      return Integer.parseInt(hex.text().replace("#", ""), 16);
    } catch (NumberFormatException other) {
      throw hex.refusal("should be a colour such as #4fc45f");
    }
  }

  private static Tree decoration(Decoration decoration) {
    return new Tree()
        .with("kind", decoration.kind())
        .with("dials", decoration.dials())
        .with("art", decoration.art(), ThemeData::of);
  }

  private static Decoration readDecoration(Data data) {
    return new Decoration(
        data.get("kind").oneOf(Decoration.Kind.values()), data.get("dials").dials(), artOf(data));
  }
}
