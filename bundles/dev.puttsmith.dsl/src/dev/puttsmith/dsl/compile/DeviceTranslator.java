package dev.puttsmith.dsl.compile;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Preset;
import dev.puttsmith.model.golf.MBank;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MGadget;
import dev.puttsmith.model.golf.MKindClause;
import dev.puttsmith.model.golf.MPlacedPreset;
import dev.puttsmith.model.golf.MPortalPair;
import dev.puttsmith.model.golf.MPreset;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.eclipse.emf.ecore.EObject;

/** Translates device clauses and presets to the records of the game. */
public final class DeviceTranslator {
  public static final Dial EXIT =
      new Dial(
          "exit",
          Dial.Kind.DEGREES,
          -360,
          360,
          0,
          "The aim with which the ball leaves the second end; without it, the ball keeps its own");

  private static final Point ORIGIN = new Point(0, 0);

  private DeviceTranslator() {}

  /**
   * One whose preset is unknown stands in as a bumper, so that clauses and devices stay in step.
   */
  public static Device of(MDevice clause, double tileMetres) {
    Point at = HoleTranslator.point(clause.getAt(), tileMetres);
    if (clause instanceof MGadget gadget) {
      return kindOf(gadget)
          .orElse(DeviceKind.BUMPER)
          .at(at, DialReader.read(gadget, tileMetres), ThemeTranslator.sizedArt(gadget));
    } else if (clause instanceof MPlacedPreset place) {
      return placed(place, at, tileMetres);
    } else if (clause instanceof MBank bank) {
      return new Bank(at, HoleTranslator.point(bank.getTo(), tileMetres));
    } else if (clause instanceof MPortalPair portal) {
      return portals(portal, at, tileMetres);
    }
    return new Gate(
        at,
        NumberField.LENGTH.read(clause, tileMetres, 1),
        NumberField.AMPLITUDE.read(clause, tileMetres, 0),
        NumberField.GATE_SPEED.read(clause, tileMetres, 0),
        NumberField.PHASE.read(clause, tileMetres, 0),
        NumberField.ANGLE.read(clause, tileMetres, 0));
  }

  public static List<Preset> presetsInScope(EObject part) {
    return ModelFile.of(part)
        .inScope(MPreset.class)
        .flatMap(preset -> preset(preset).stream())
        .toList();
  }

  /** Empty while it has no kind. */
  public static Optional<Preset> preset(MPreset preset) {
    return gadget(preset)
        .map(gadget -> new Preset(preset.getName(), ClauseFinder.title(preset), gadget));
  }

  /** Empty for a part that has no kind, or none that can be told. */
  public static Optional<DeviceKind> kindOf(EObject part) {
    if (part instanceof MGadget gadget) {
      return WordChoice.KIND.find(gadget.getKind());
    } else if (part instanceof MPlacedPreset place) {
      return ClauseFinder.linked(place.getPreset()).flatMap(DeviceTranslator::kindOf);
    }
    return part instanceof MPreset preset
        ? WordChoice.KIND.in(preset, MKindClause.class)
        : Optional.empty();
  }

  private static Optional<Gadget> gadget(MPreset preset) {
    return kindOf(preset)
        .map(kind -> kind.at(ORIGIN, DialReader.read(preset, 1), ThemeTranslator.sizedArt(preset)));
  }

  private static Gadget placed(MPlacedPreset place, Point at, double tileMetres) {
    Gadget base =
        ClauseFinder.linked(place.getPreset())
            .flatMap(DeviceTranslator::gadget)
            .orElse(DeviceKind.BUMPER.at(at));
    Optional<Art> inherited =
        base.art()
            .map(
                art ->
                    new Art(
                        art.kind(),
                        art.file(),
                        NumberField.of(Art.SIZE).read(place, 1, art.size())));
    return base.kind()
        .at(
            at,
            base.dials().with(DialReader.read(place, tileMetres)),
            ThemeTranslator.sizedArt(place).or(() -> inherited));
  }

  private static PortalPair portals(MPortalPair portal, Point at, double tileMetres) {
    Dials dials = DialReader.read(portal, 1);
    return new PortalPair(
        Objects.requireNonNullElse(portal.getName(), ""),
        at,
        HoleTranslator.point(portal.getTo(), tileMetres),
        portal.isOneWay(),
        dials.states(EXIT) ? OptionalDouble.of(dials.get(EXIT)) : OptionalDouble.empty());
  }
}
