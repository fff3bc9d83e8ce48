package dev.puttsmith.model;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.Stage;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Effects;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.game.themes.Decoration;
import dev.puttsmith.model.golf.ArtifactDeclaration;
import dev.puttsmith.model.golf.DecorationClause;
import dev.puttsmith.model.golf.EncounterDeclaration;
import dev.puttsmith.model.golf.GadgetClause;
import dev.puttsmith.model.golf.GameClause;
import dev.puttsmith.model.golf.GearDeclaration;
import dev.puttsmith.model.golf.Illustrated;
import dev.puttsmith.model.golf.PlaceClause;
import dev.puttsmith.model.golf.PortalClause;
import dev.puttsmith.model.golf.PresetDeclaration;
import dev.puttsmith.model.golf.RunDeclaration;
import dev.puttsmith.model.golf.StageClause;
import dev.puttsmith.model.golf.TileDeclaration;
import dev.puttsmith.model.golf.Tunable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Which of the game's dials each part of a file has, and what it sets them to. */
public final class Dialling {
  /** The game keeps this in a run's recipe, but a file writes it like the run's other dials. */
  public static final Dial SIDE =
      new Dial(
          "side",
          Dial.Kind.COUNT,
          3,
          50,
          Piece.STANDARD_SIDE,
          "Tiles along the side of a piece; pieces of another size are not used");

  private Dialling() {}

  /** Empty when that cannot be told, as for a device whose preset is unknown. */
  public static Optional<List<Dial>> dialsOf(Tunable owner) {
    Optional<List<Dial>> own = ownDials(owner);
    boolean sized =
        owner instanceof Illustrated && !(owner instanceof DecorationClause) && takesArt(owner);
    return sized ? own.map(dials -> with(dials, Art.SIZE)) : own;
  }

  /** Whether anything has a dial of this name. */
  public static boolean isDial(String word) {
    return Stream.of(
            Stream.of(DeviceKind.values()).map(DeviceKind::dials),
            Stream.of(Encounter.Kind.values()).map(Encounter.Kind::dials),
            Stream.of(
                OwnTile.DIALS,
                Decoration.DIALS,
                Run.DIALS,
                Artifact.DIALS,
                List.of(SIDE, Devices.EXIT)))
        .flatMap(lists -> lists)
        .flatMap(List::stream)
        .anyMatch(dial -> dial.keyword().equalsIgnoreCase(word));
  }

  /** What the owner states, without the size of its art. */
  public static Dials read(Tunable owner, double metresPerUnit) {
    return read(owner, ownDials(owner).orElse(List.of()), metresPerUnit);
  }

  static Dials read(Tunable owner, List<Dial> dials, double metresPerUnit) {
    Dials stated = Dials.NONE;
    for (Dial dial : dials) {
      Field field = Field.of(dial);
      if (field.in(owner).isPresent()) {
        stated = stated.with(dial, field.read(owner, metresPerUnit, 0));
      }
    }
    return stated;
  }

  public static List<Dial> with(List<Dial> dials, Dial more) {
    return Stream.concat(dials.stream(), Stream.of(more)).toList();
  }

  private static boolean takesArt(Tunable owner) {
    return !(owner instanceof RunDeclaration
        || owner instanceof GearDeclaration
        || owner instanceof EncounterDeclaration);
  }

  private static Optional<List<Dial>> ownDials(Tunable owner) {
    if (owner instanceof GadgetClause
        || owner instanceof PlaceClause
        || owner instanceof PresetDeclaration) {
      return Devices.kindOf(owner).map(DeviceKind::dials);
    } else if (owner instanceof EncounterDeclaration encounter) {
      return Choice.GAME.in(encounter, GameClause.class).map(Encounter.Kind::dials);
    } else if (owner instanceof PortalClause) {
      return Optional.of(List.of(Devices.EXIT));
    } else if (owner instanceof TileDeclaration) {
      return Optional.of(OwnTile.DIALS);
    } else if (owner instanceof DecorationClause) {
      return Optional.of(Decoration.DIALS);
    } else if (owner instanceof RunDeclaration) {
      return Optional.of(with(Run.DIALS, SIDE));
    } else if (owner instanceof StageClause) {
      return Optional.of(Stage.DIALS);
    } else if (owner instanceof GearDeclaration) {
      return Optional.of(Effects.ALL);
    }
    return Optional.of(owner instanceof ArtifactDeclaration ? Artifact.DIALS : List.of());
  }
}
