package dev.puttsmith.dsl.compile;

import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.Art;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceInfo;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.GateDials;
import dev.puttsmith.game.Pipe;
import dev.puttsmith.game.Platform;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.Switch;
import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MArea;
import dev.puttsmith.model.golf.MBank;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MDoor;
import dev.puttsmith.model.golf.MDoorName;
import dev.puttsmith.model.golf.MEntity;
import dev.puttsmith.model.golf.MGadget;
import dev.puttsmith.model.golf.MGate;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MPathDevice;
import dev.puttsmith.model.golf.MPipe;
import dev.puttsmith.model.golf.MPlacement;
import dev.puttsmith.model.golf.MPlatform;
import dev.puttsmith.model.golf.MPortalPair;
import dev.puttsmith.model.golf.MPreset;
import dev.puttsmith.model.golf.MSpanningDevice;
import dev.puttsmith.model.golf.MSwitch;
import dev.puttsmith.model.golf.util.GolfSwitch;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;

/** Translates devices and presets to the records of the game. */
public final class DeviceTranslator extends GolfSwitch<Device> {
  private static final Point ORIGIN = new Point(0, 0);

  private final Point at;
  private final double tileMetres;

  private DeviceTranslator(Point at, double tileMetres) {
    this.at = at;
    this.tileMetres = tileMetres;
  }

  public static Device of(MDevice device, double tileMetres) {
    Device bare =
        new DeviceTranslator(HoleTranslator.point(device.getAt(), tileMetres), tileMetres)
            .doSwitch(device);
    return bare.named(ModelQueries.text(device.getName()))
        .withProperties(
            bare.info().properties().with(EntityTranslator.properties(device, tileMetres)));
  }

  /**
   * What is shown for a placed preset that has an error for being unknown or without a kind. With
   * it, the designer can still see and move the device, and the later ones keep their indices.
   */
  public static Gadget standIn() {
    return DeviceKind.BUMPER.at(ORIGIN);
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
        .map(gadget -> new Preset(preset.getName(), ModelQueries.title(preset), gadget));
  }

  /**
   * That of a gadget, a preset or a placed one; empty for other parts, and if it cannot be told.
   */
  public static Optional<DeviceKind> kindOf(EObject part) {
    if (part instanceof MPlacement placed) {
      return ModelQueries.linked(placed.getKind()).flatMap(DeviceTranslator::kindOf);
    }
    EObject device = part instanceof MPreset preset ? preset.getDevice() : part;
    return device instanceof MGadget ? WordChoice.KIND.kindOf(device) : Optional.empty();
  }

  private static Optional<Gadget> gadget(MPreset preset) {
    return kindOf(preset)
        .map(
            kind ->
                kind.at(
                    ORIGIN,
                    DialReader.read(preset, 1),
                    ThemeTranslator.sizedArt(preset),
                    DeviceInfo.NONE.withPreset(preset.getName())));
  }

  @Override
  public Device caseGadget(MGadget gadget) {
    return kindOf(gadget)
        .orElseThrow()
        .at(at, DialReader.read(gadget, tileMetres), ThemeTranslator.sizedArt(gadget));
  }

  @Override
  public Device casePlacement(MPlacement placed) {
    if (ModelQueries.linked(placed.getKind()).orElse(null) instanceof MEntity entity) {
      return EntityTranslator.entity(placed, entity, tileMetres);
    }
    Gadget base =
        ModelQueries.linked(placed.getKind())
            .flatMap(kind -> gadget((MPreset) kind))
            .orElseGet(DeviceTranslator::standIn);
    Optional<Art> inherited =
        base.art()
            .map(
                art ->
                    placed.isSetSize()
                        ? new Art(
                            art.kind(),
                            art.file(),
                            DialReader.value(placed, MGolfPackage.Literals.SCALABLE_ART__SIZE))
                        : art);
    return base.kind()
        .at(
            at,
            base.dials().with(DialReader.overrides(placed, tileMetres)),
            ThemeTranslator.sizedArt(placed).or(() -> inherited),
            DeviceInfo.NONE.withPreset(
                NodeSpans.text(placed, MGolfPackage.Literals.PLACEMENT__KIND)));
  }

  @Override
  public Device caseGate(MGate gate) {
    Dials dials = DialReader.read(gate, tileMetres);
    return new Gate(
        at,
        dials.get(GateDials.LENGTH),
        dials.get(GateDials.AMPLITUDE),
        dials.get(GateDials.SPEED),
        dials.get(GateDials.PHASE),
        dials.get(GateDials.ANGLE));
  }

  @Override
  public Device caseBank(MBank bank) {
    return new Bank(pathOf(bank, tileMetres), DialReader.read(bank, tileMetres), bank.isOneWay());
  }

  @Override
  public Device caseArea(MArea area) {
    Area plain =
        Area.of(WordChoice.AREA.valueOf(area.getBase()), pathOf(area, tileMetres))
            .withDials(DialReader.read(area, tileMetres));
    return ModelQueries.linked(area.getTile())
        .map(ThemeTranslator::surface)
        .map(plain::madeOf)
        .orElse(plain);
  }

  public static ShapePath pathOf(MPathDevice device, double tileMetres) {
    return new ShapePath(
        HoleTranslator.point(device.getAt(), tileMetres),
        device.getSteps().stream()
            .map(
                step ->
                    new ShapePath.Step(
                        Optional.ofNullable(step.getVia())
                            .map(via -> HoleTranslator.point(via, tileMetres)),
                        HoleTranslator.point(step.getTo(), tileMetres)))
            .toList());
  }

  @Override
  public Device casePipe(MPipe pipe) {
    return new Pipe(at, endOf(pipe), DialReader.read(pipe, tileMetres));
  }

  @Override
  public Device casePlatform(MPlatform platform) {
    return new Platform(at, endOf(platform), DialReader.read(platform, tileMetres));
  }

  @Override
  public Device caseDoor(MDoor door) {
    return new Door(ModelQueries.text(door.getName()), at, endOf(door), door.isOpen());
  }

  @Override
  public Device caseSwitch(MSwitch wired) {
    return new Switch(
        ModelQueries.text(wired.getName()),
        at,
        namesOf(wired.getOpens()),
        namesOf(wired.getShuts()),
        namesOf(wired.getToggles()),
        DialReader.read(wired, tileMetres));
  }

  private static List<String> namesOf(List<MDoorName> doors) {
    return doors.stream().map(MDoorName::getDoor).map(ModelQueries::text).toList();
  }

  private Point endOf(MSpanningDevice device) {
    return HoleTranslator.point(device.getTo(), tileMetres);
  }

  @Override
  public Device casePortalPair(MPortalPair pair) {
    return new PortalPair(
        ModelQueries.text(pair.getName()),
        at,
        endOf(pair),
        pair.isOneWay(),
        DialReader.read(pair, tileMetres));
  }

  @Override
  public Device defaultCase(EObject device) {
    throw new IllegalArgumentException(device.eClass().getName() + " has no translation");
  }
}
