package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.compile.DeviceTranslator;
import dev.puttsmith.dsl.compile.DialReader;
import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.game.Art;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.GearEffects;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.HolePlacement;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.game.sites.Standards;
import dev.puttsmith.game.themes.Decoration;
import dev.puttsmith.model.golf.MPreset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The dials that can stand at a place, found from the words around it. */
final class DialTerms {
  private static final List<String> CLAUSES =
      Stream.of(
              WordChoice.KIND.words(),
              WordChoice.FEATURE.words(),
              List.of("gate", "bank", "portal", "place", "lane", "slope"))
          .flatMap(List::stream)
          .toList();

  private static final Set<String> WITHOUT_TILES = Set.of("lane", "course", "site", "standards");

  private DialTerms() {}

  static List<Dial> at(CaretContext caretContext, GolfResource file) {
    return switch (caretContext.block()) {
      case "hole", "piece" ->
          caretContext
              .lastOf(CLAUSES)
              .map(clause -> ofClause(clause, caretContext, file))
              .orElse(List.of());
      case "lane" ->
          caretContext
              .lastOf(WordChoice.SECTION.words())
              .flatMap(word -> WordChoice.SECTION.find(word.text()))
              .map(Section.Kind::dials)
              .orElse(List.of());
      case "course" -> Site.DIALS;
      case "site" ->
          caretContext.lastOf(CLAUSES).flatMap(DialTerms::ofFeature).orElse(HolePlacement.DIALS);
      case "standards" -> Standards.DIALS;
      case "preset" ->
          WordChoice.KIND.values().stream()
              .filter(kind -> caretContext.has(kind.keyword()))
              .findFirst()
              .map(DialTerms::of)
              .orElse(List.of());
      case "tile" -> DialReader.with(OwnTile.DIALS, Art.SIZE);
      case "theme" -> Decoration.DIALS;
      case "run" -> DialReader.with(Run.DIALS, DialReader.SIDE);
      case "golfer", "club" -> GearEffects.ALL;
      case "artifact", "consequence" -> DialReader.with(Artifact.DIALS, Art.SIZE);
      case "encounter" ->
          caretContext
              .nameAfter("game")
              .flatMap(WordChoice.GAME::find)
              .map(Encounter.Kind::dials)
              .orElse(List.of());
      default -> List.of();
    };
  }

  /** A dial as it is explained at a place: lengths are in metres wherever there are no tiles. */
  static GlossaryTerm termOf(Dial dial, CaretContext caretContext) {
    boolean metres =
        WITHOUT_TILES.contains(caretContext.block())
            || caretContext.has("lane") && !caretContext.has("map");
    return GlossaryTerm.of(dial, metres ? "metres" : "tiles");
  }

  private static List<Dial> ofClause(
      EditorToken clause, CaretContext caretContext, GolfResource file) {
    return switch (clause.text().toLowerCase(Locale.ROOT)) {
      case "lane" -> Lane.DIALS;
      case "slope" -> Slope.DIALS;
      case "portal" -> List.of(DeviceTranslator.EXIT);
      default -> ofFeature(clause).orElseGet(() -> ofDevice(clause, caretContext, file));
    };
  }

  private static Optional<List<Dial>> ofFeature(EditorToken clause) {
    return WordChoice.FEATURE.find(clause.text()).map(Feature.Kind::dials);
  }

  private static List<Dial> ofDevice(
      EditorToken device, CaretContext caretContext, GolfResource file) {
    Optional<DeviceKind> kind =
        device.isKeyword("place")
            ? caretContext
                .nameAfter(device)
                .flatMap(
                    name ->
                        file.inScope(MPreset.class)
                            .filter(preset -> preset.getName().equals(name))
                            .findFirst())
                .flatMap(DeviceTranslator::kindOf)
            : WordChoice.KIND.find(device.text());
    return kind.map(DialTerms::of).orElse(List.of());
  }

  private static List<Dial> of(DeviceKind kind) {
    return DialReader.with(kind.dials(), Art.SIZE);
  }
}
