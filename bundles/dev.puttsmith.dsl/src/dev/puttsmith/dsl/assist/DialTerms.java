package dev.puttsmith.dsl.assist;

import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.game.Art;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Effects;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.game.themes.Decoration;
import dev.puttsmith.model.Choice;
import dev.puttsmith.model.Devices;
import dev.puttsmith.model.Dialling;
import dev.puttsmith.model.golf.PresetDeclaration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The dials that can stand at a place, found from the words around it. */
final class DialTerms {
  private static final List<String> DEVICES =
      Stream.concat(Choice.KIND.words().stream(), Stream.of("gate", "bank", "portal", "place"))
          .toList();

  private DialTerms() {}

  static List<Term> at(Place place, GolfResource file) {
    List<Dial> dials =
        switch (place.block()) {
          case "hole", "piece" ->
              place.lastOf(DEVICES).map(device -> ofDevice(device, place, file)).orElse(List.of());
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
    return dials.stream().map(Term::of).toList();
  }

  private static List<Dial> ofDevice(Word device, Place place, GolfResource file) {
    if (device.isKeyword("portal")) {
      return List.of(Devices.EXIT);
    }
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
