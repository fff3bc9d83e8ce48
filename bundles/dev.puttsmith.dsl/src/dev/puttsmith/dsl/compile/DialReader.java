package dev.puttsmith.dsl.compile;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.Stage;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.GearEffects;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.HolePlacement;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.game.sites.Standards;
import dev.puttsmith.game.themes.Decoration;
import dev.puttsmith.model.golf.MDecoration;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MEncounter;
import dev.puttsmith.model.golf.MFeature;
import dev.puttsmith.model.golf.MGadget;
import dev.puttsmith.model.golf.MGameClause;
import dev.puttsmith.model.golf.MGear;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MIllustrated;
import dev.puttsmith.model.golf.MPlacedPreset;
import dev.puttsmith.model.golf.MPreset;
import dev.puttsmith.model.golf.MRun;
import dev.puttsmith.model.golf.MSection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;

/** Finds which of the game's dials each part of a file has, and reads the values that it sets. */
public final class DialReader {
  /** The game keeps this in a run's recipe, but a file writes it like the run's other dials. */
  public static final Dial SIDE =
      new Dial(
          "side",
          Dial.Kind.COUNT,
          3,
          50,
          Piece.STANDARD_SIDE,
          "Tiles along the side of a piece; pieces of another size are not used");

  /** Those of the parts whose dials do not depend on what else they say. */
  private static final Map<EClass, List<Dial>> FIXED =
      Map.ofEntries(
          Map.entry(MGolfPackage.Literals.PORTAL_PAIR, List.of(DeviceTranslator.EXIT)),
          Map.entry(MGolfPackage.Literals.TILE, OwnTile.DIALS),
          Map.entry(MGolfPackage.Literals.DECORATION, Decoration.DIALS),
          Map.entry(MGolfPackage.Literals.RUN, with(Run.DIALS, SIDE)),
          Map.entry(MGolfPackage.Literals.STAGE, Stage.DIALS),
          Map.entry(MGolfPackage.Literals.GOLFER, GearEffects.ALL),
          Map.entry(MGolfPackage.Literals.CLUB, GearEffects.ALL),
          Map.entry(MGolfPackage.Literals.ARTIFACT, Artifact.DIALS),
          Map.entry(MGolfPackage.Literals.LANE, Lane.DIALS),
          Map.entry(MGolfPackage.Literals.SLOPE, Slope.DIALS),
          Map.entry(MGolfPackage.Literals.SITE, Site.DIALS),
          Map.entry(MGolfPackage.Literals.HOLE_PLACEMENT, HolePlacement.DIALS),
          Map.entry(MGolfPackage.Literals.STANDARDS, Standards.DIALS));

  private DialReader() {}

  /** Empty when that cannot be told, as for a device whose preset is unknown. */
  public static Optional<List<Dial>> dialsOf(MElement owner) {
    Optional<List<Dial>> own = ownDials(owner);
    boolean sized =
        owner instanceof MIllustrated && !(owner instanceof MDecoration) && takesArt(owner);
    return sized ? own.map(dials -> with(dials, Art.SIZE)) : own;
  }

  /** Whether anything has a dial of this name. */
  public static boolean isDial(String word) {
    return Stream.of(
            Stream.of(DeviceKind.values()).map(DeviceKind::dials),
            Stream.of(Encounter.Kind.values()).map(Encounter.Kind::dials),
            Stream.of(Section.Kind.values()).map(Section.Kind::dials),
            Stream.of(Feature.Kind.values()).map(Feature.Kind::dials),
            FIXED.values().stream())
        .flatMap(lists -> lists)
        .flatMap(List::stream)
        .anyMatch(dial -> dial.keyword().equalsIgnoreCase(word));
  }

  /** Whether each of the owner's settings is known and in range, and so is read as it was meant. */
  public static boolean isSound(MElement owner, double metresPerUnit) {
    return owner.getSettings().stream()
        .allMatch(
            setting ->
                NumberField.of(setting)
                    .filter(field -> field.accepts(setting.getValue(), metresPerUnit))
                    .isPresent());
  }

  /** What the owner states, without the size of its art. */
  public static Dials read(MElement owner, double metresPerUnit) {
    return read(owner, ownDials(owner).orElse(List.of()), metresPerUnit);
  }

  static Dials read(MElement owner, List<Dial> dials, double metresPerUnit) {
    Dials stated = Dials.NONE;
    for (Dial dial : dials) {
      NumberField field = NumberField.of(dial);
      if (field.in(owner).isPresent()) {
        stated = stated.with(dial, field.read(owner, metresPerUnit, 0));
      }
    }
    return stated;
  }

  public static List<Dial> with(List<Dial> dials, Dial more) {
    return Stream.concat(dials.stream(), Stream.of(more)).toList();
  }

  private static boolean takesArt(MElement owner) {
    return !(owner instanceof MRun || owner instanceof MGear || owner instanceof MEncounter);
  }

  private static Optional<List<Dial>> ownDials(MElement owner) {
    if (owner instanceof MGadget || owner instanceof MPlacedPreset || owner instanceof MPreset) {
      return DeviceTranslator.kindOf(owner).map(DeviceKind::dials);
    } else if (owner instanceof MEncounter encounter) {
      return WordChoice.GAME.in(encounter, MGameClause.class).map(Encounter.Kind::dials);
    } else if (owner instanceof MSection section) {
      return WordChoice.SECTION.find(section.getWord()).map(Section.Kind::dials);
    } else if (owner instanceof MFeature feature) {
      return WordChoice.FEATURE.find(feature.getWord()).map(Feature.Kind::dials);
    }
    return Optional.of(FIXED.getOrDefault(owner.eClass(), List.of()));
  }
}
