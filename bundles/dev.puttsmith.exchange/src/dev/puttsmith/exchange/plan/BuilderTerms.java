package dev.puttsmith.exchange.plan;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.physics.Surface;
import java.util.Map;

/** A builder's words for those of the language. */
final class BuilderTerms {
  private static final Map<String, String> DIALS =
      Map.ofEntries(
          Map.entry("turn", "Angle turned"),
          Map.entry("camber", "Crossfall"),
          Map.entry("shift", "Offset, right"),
          Map.entry("pinch", "Narrowed by"),
          Map.entry("rail", "Rail height"),
          Map.entry("way", "Bypass width"),
          Map.entry("gap", "Opening"),
          Map.entry("pitch", "Ramp angle"),
          Map.entry("count", "Number"),
          Map.entry("ahead", "Cup, beyond centre"),
          Map.entry("aside", "Cup, right of centre"),
          Map.entry("ease", "Rounded share"));
  private static final Map<FeatureKind, String> FEATURES =
      Map.of(
          FeatureKind.BED,
          "Planting bed",
          FeatureKind.WALL,
          "Retaining wall",
          FeatureKind.HILL,
          "Mound",
          FeatureKind.LIGHT,
          "Light fitting",
          FeatureKind.ROCK,
          "Boulder");

  private BuilderTerms() {}

  static String of(Dial dial) {
    return DIALS.getOrDefault(
        dial.keyword(),
        Character.toUpperCase(dial.keyword().charAt(0)) + dial.keyword().substring(1));
  }

  static String of(SectionKind kind) {
    return kind == SectionKind.ARC ? "Bend" : kind == SectionKind.CURVE ? "S-bend" : kind.label();
  }

  static String of(Feature feature) {
    return FEATURES.getOrDefault(feature.kind(), feature.kind().label())
        + (feature.look().isEmpty() ? "" : ", " + feature.look());
  }

  static String of(Surface surface) {
    return switch (surface) {
      case GREEN, RAMP -> "Turf";
      case SAND -> "Sand trap";
      case WATER -> "Water hazard";
      case BLOCK -> "Wall block";
      case NET -> "Catch net";
    };
  }

  static String of(Area area) {
    return area.tile()
        .map(OwnTile::title)
        .orElse(area.like() == Tile.VOID ? "Opening" : of(area.like().surface()));
  }

  static String of(LaneFinish finish) {
    return switch (finish) {
      case TURF -> "Turf";
      case DECK -> "Deck";
      case STONE -> "Stepping stone";
      case RAMP -> "Lane ramp";
      case TUNNEL -> "Tunnel";
      case NET -> "Net";
    };
  }
}
