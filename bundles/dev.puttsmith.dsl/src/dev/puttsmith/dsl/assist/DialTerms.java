package dev.puttsmith.dsl.assist;

import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.game.Art;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Effects;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.game.sites.Berth;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.game.sites.Standards;
import dev.puttsmith.game.themes.Decoration;
import dev.puttsmith.model.Choice;
import dev.puttsmith.model.Devices;
import dev.puttsmith.model.Dialling;
import dev.puttsmith.model.golf.PresetDeclaration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The dials that can stand at a place, found from the words around it. */
final class DialTerms {
  private static final List<String> CLAUSES =
      Stream.of(
              Choice.KIND.words(),
              Choice.FEATURE.words(),
              List.of("gate", "bank", "portal", "place", "lane", "slope"))
          .flatMap(List::stream)
          .toList();

  private static final Set<String> WITHOUT_TILES = Set.of("lane", "course", "site", "standards");

  private DialTerms() {}

  static List<Dial> at(Place place, GolfResource file) {
    return switch (place.block()) {
      case "hole", "piece" ->
          place.lastOf(CLAUSES).map(clause -> ofClause(clause, place, file)).orElse(List.of());
      case "lane" ->
          place
              .lastOf(Choice.SECTION.words())
              .flatMap(word -> Choice.SECTION.find(word.text()))
              .map(Section.Kind::dials)
              .orElse(List.of());
      case "course" -> Site.DIALS;
      case "site" -> place.lastOf(CLAUSES).flatMap(DialTerms::ofFeature).orElse(Berth.DIALS);
      case "standards" -> Standards.DIALS;
      case "preset" ->
          Choice.KIND.values().stream()
              .filter(kind -> place.has(kind.keyword()))
              .findFirst()
              .map(DialTerms::of)
              .orElse(List.of());
      case "tile" -> Dialling.with(OwnTile.DIALS, Art.SIZE);
      case "theme" -> Decoration.DIALS;
      case "run" -> Dialling.with(Run.DIALS, Dialling.SIDE);
      case "golfer", "club" -> Effects.ALL;
      case "artifact", "consequence" -> Dialling.with(Artifact.DIALS, Art.SIZE);
      case "encounter" ->
          place
              .nameAfter("game")
              .flatMap(Choice.GAME::find)
              .map(Encounter.Kind::dials)
              .orElse(List.of());
      default -> List.of();
    };
  }

  /** A dial as it is explained at a place: lengths are in metres wherever there are no tiles. */
  static Term termOf(Dial dial, Place place) {
    boolean metres =
        WITHOUT_TILES.contains(place.block()) || place.has("lane") && !place.has("map");
    return Term.of(dial, metres ? "metres" : "tiles");
  }

  private static List<Dial> ofClause(Word clause, Place place, GolfResource file) {
    return switch (clause.text().toLowerCase(Locale.ROOT)) {
      case "lane" -> Lane.DIALS;
      case "slope" -> Slope.DIALS;
      case "portal" -> List.of(Devices.EXIT);
      default -> ofFeature(clause).orElseGet(() -> ofDevice(clause, place, file));
    };
  }

  private static Optional<List<Dial>> ofFeature(Word clause) {
    return Choice.FEATURE.find(clause.text()).map(Feature.Kind::dials);
  }

  private static List<Dial> ofDevice(Word device, Place place, GolfResource file) {
    Optional<DeviceKind> kind =
        device.isKeyword("place")
            ? place
                .nameAfter(device)
                .flatMap(
                    name ->
                        file.inSight(PresetDeclaration.class)
                            .filter(preset -> preset.getName().equals(name))
                            .findFirst())
                .flatMap(Devices::kindOf)
            : Choice.KIND.find(device.text());
    return kind.map(DialTerms::of).orElse(List.of());
  }

  private static List<Dial> of(DeviceKind kind) {
    return Dialling.with(kind.dials(), Art.SIZE);
  }
}
