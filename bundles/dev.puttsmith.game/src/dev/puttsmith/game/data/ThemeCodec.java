package dev.puttsmith.game.data;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.themes.Decoration;
import dev.puttsmith.game.themes.GameSound;
import dev.puttsmith.game.themes.RailStyle;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.game.themes.ThemeColour;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Converts themes to and from JSON trees, and also the colours and art of tiles and devices. */
final class ThemeCodec {
  private ThemeCodec() {}

  static DataBuilder of(Theme theme) {
    DataBuilder colours = new DataBuilder();
    theme.colours().forEach((paint, colour) -> colours.with(paint.keyword(), hex(colour)));
    return new DataBuilder()
        .with("name", theme.name())
        .with("subtitle", theme.subtitle())
        .with("colours", colours)
        .with("rails", theme.rails())
        .with("decorations", theme.decorations(), ThemeCodec::decoration)
        .with(
            "sounds",
            List.copyOf(theme.sounds().keySet()),
            sound ->
                new DataBuilder().with("event", sound).with("file", theme.sounds().get(sound)));
  }

  /** A game has one wording, which is not repeated for each hole. */
  static DataBuilder withWording(Theme theme) {
    return theme.wording().isEmpty()
        ? of(theme)
        : of(theme)
            .with(
                "wording",
                List.copyOf(theme.wording().entrySet()),
                entry -> List.of(entry.getKey(), entry.getValue()));
  }

  static Theme theme(DataReader data) {
    Map<ThemeColour, Integer> colours = new TreeMap<>();
    for (ThemeColour paint : ThemeColour.values()) {
      data.get("colours")
          .get(paint.keyword())
          .present()
          .ifPresent(hex -> colours.put(paint, colour(hex)));
    }
    Map<GameSound, String> sounds = new TreeMap<>();
    for (DataReader sound : data.get("sounds").items()) {
      sounds.put(sound.get("event").oneOf(GameSound.values()), sound.get("file").text());
    }
    Map<String, String> wording = new TreeMap<>();
    for (DataReader pair : data.get("wording").items()) {
      List<String> texts = pair.each(DataReader::text);
      if (texts.size() != 2) {
        throw pair.refusal("should be two texts");
      }
      wording.put(texts.get(0), texts.get(1));
    }
    return new Theme(
        data.get("name").text(),
        data.get("subtitle").text(),
        colours,
        data.get("decorations").each(ThemeCodec::readDecoration),
        sounds,
        wording,
        data.get("rails")
            .present()
            .map(rails -> rails.oneOf(RailStyle.values()))
            .orElse(RailStyle.TIMBER));
  }

  static DataBuilder of(Art art) {
    return new DataBuilder()
        .with("kind", art.kind())
        .with("file", art.file())
        .with("size", art.size());
  }

  /** The art of this object, if it has any. */
  static Optional<Art> artOf(DataReader owner) {
    return owner.get("art").present().map(ThemeCodec::art);
  }

  static Art art(DataReader art) {
    return new Art(
        art.get("kind").oneOf(Art.Kind.values()), art.get("file").text(), art.get("size").number());
  }

  static String hex(int colour) {
    return "#" + Integer.toHexString(colour | 1 << 24).substring(1);
  }

  static int colour(DataReader hex) {
    try {
      return Integer.parseInt(hex.text().replace("#", ""), 16);
    } catch (NumberFormatException other) {
      throw hex.refusal("should be a colour such as #4fc45f");
    }
  }

  private static DataBuilder decoration(Decoration decoration) {
    return new DataBuilder()
        .with("kind", decoration.kind())
        .with("dials", decoration.dials())
        .with("art", decoration.art(), ThemeCodec::of);
  }

  private static Decoration readDecoration(DataReader data) {
    return new Decoration(
        data.get("kind").oneOf(Decoration.Kind.values()), data.get("dials").dials(), artOf(data));
  }
}
