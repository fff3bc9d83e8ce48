package dev.puttsmith.workbench.plan.properties;

import dev.puttsmith.dsl.FormRow;
import dev.puttsmith.dsl.NumberBounds;
import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.EntityField;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PathDevice;
import dev.puttsmith.game.Pipe;
import dev.puttsmith.game.PipeDials;
import dev.puttsmith.game.Platform;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.PortalPairDials;
import dev.puttsmith.game.Switch;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.InvalidEditException;
import dev.puttsmith.workbench.plan.editing.DeviceOperations;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import dev.puttsmith.workbench.plan.grips.PathGrips;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A device's entries, with the ranges that the language allows. */
record DeviceForm(Hole hole, int index) implements Device.GadgetVisitor<List<FormEntry>> {
  static PropertyForm of(Hole hole, int index) {
    Device device = hole.devices().get(index);
    DeviceForm form = new DeviceForm(hole, index);
    List<FormEntry> entries = new ArrayList<>(form.place(device, 0, "Column", "Row"));
    if (DeviceOperations.endsOf(device).size() == 2) {
      entries.addAll(form.place(device, 1, "To column", "To row"));
    }

    device.dialsOfKind().forEach(dial -> entries.add(form.entryOf(device, dial)));
    entries.addAll(device.accept(form));
    entries.add(
        FormEntry.text(
                "Name",
                "What switches, links and your game know it by",
                device.name(),
                name -> form.named(device, name.strip()))
            .shownAs(FormRow.Kind.NAME));
    Set<String> fields =
        device instanceof Entity entity
            ? entity.kind().fields().stream().map(EntityField::name).collect(Collectors.toSet())
            : Set.of();
    entries.addAll(
        PropertyEntries.of(
            device.info().properties(),
            fields,
            properties -> form.with(device.withProperties(properties))));
    long number =
        hole.devices().stream()
            .limit(index + 1)
            .filter(other -> other.label().equals(device.label()))
            .count();
    String measure =
        device instanceof PathDevice shape && !(device instanceof Entity)
            ? " · " + PathGrips.measure(shape)
            : "";
    return new PropertyForm(device.label() + " " + number + measure, entries);
  }

  @Override
  public List<FormEntry> gate(Gate gate) {
    return List.of(
        FormEntry.number(
            "Length",
            GestureNumbers.unitOn(hole),
            "End to end",
            NumberBounds.GATE_LENGTH,
            gate.length(),
            length -> with(DeviceOperations.withLength(gate, length))),
        FormEntry.number(
            "Amplitude",
            GestureNumbers.unitOn(hole),
            "Travel each way",
            NumberBounds.GATE_AMPLITUDE,
            gate.amplitude(),
            amplitude -> with(DeviceOperations.withAmplitude(gate, amplitude))),
        FormEntry.number(
            "Speed",
            "rad/s",
            "6.28 is a cycle a second",
            NumberBounds.GATE_SPEED,
            gate.speed(),
            speed -> with(DeviceOperations.withSpeed(gate, speed))),
        FormEntry.number(
            "Phase",
            "rad",
            "Where its cycle starts",
            NumberBounds.GATE_PHASE,
            gate.phase(),
            phase -> with(DeviceOperations.withPhase(gate, phase))),
        FormEntry.number(
            "Angle",
            "°",
            "Clockwise from across",
            NumberBounds.ANGLE,
            gate.angle(),
            angle -> with(DeviceOperations.withAngle(gate, angle))));
  }

  @Override
  public List<FormEntry> bank(Bank bank) {
    return List.of(
        FormEntry.tick(
            "One way",
            "Whether it lets a ball through from the left of its path to the right",
            bank.oneWay(),
            oneWay -> with(new Bank(bank.path(), bank.dials(), oneWay, bank.info()))));
  }

  @Override
  public List<FormEntry> area(Area area) {
    List<Area> kinds =
        Stream.concat(
                Area.BASES.stream()
                    .map(
                        like ->
                            Area.of(like, area.path())
                                .withDials(area.dials())
                                .withInfo(area.info())),
                hole.map().ownTiles().stream().map(area::madeOf))
            .toList();
    return List.of(
        FormEntry.choice(
            "Surface",
            "What it is made of",
            area.surfaceName(),
            kinds.stream().map(Area::surfaceName).toList(),
            index -> with(kinds.get(index))));
  }

  @Override
  public List<FormEntry> pipe(Pipe pipe) {
    return List.of();
  }

  @Override
  public List<FormEntry> platform(Platform platform) {
    return List.of();
  }

  @Override
  public List<FormEntry> door(Door door) {
    return List.of(
        FormEntry.tick(
            "Open",
            "Whether it is open as the hole starts",
            door.open(),
            open -> with(new Door(door.info(), door.at(), door.to(), open))));
  }

  /** One for each of the hole's doors. */
  @Override
  public List<FormEntry> pressSwitch(Switch wired) {
    return hole.all(Door.class).stream().map(door -> wireOf(wired, door.name())).toList();
  }

  private FormEntry wireOf(Switch wired, String door) {
    List<String> deeds = List.of("opens", "shuts", "toggles", "leaves alone");
    List<List<String>> now = List.of(wired.opens(), wired.shuts(), wired.toggles(), List.of(door));
    int chosen =
        IntStream.range(0, now.size())
            .filter(i -> now.get(i).contains(door))
            .findFirst()
            .orElseThrow();
    return FormEntry.choice(
        door,
        "What the switch does with this door",
        deeds.get(chosen),
        deeds,
        deed -> {
          IntFunction<List<String>> doors =
              i ->
                  Stream.concat(
                          now.get(i).stream().filter(name -> !name.equals(door)),
                          Stream.of(door).filter(any -> i == deed))
                      .toList();
          return with(
              new Switch(
                  wired.info(),
                  wired.at(),
                  doors.apply(0),
                  doors.apply(1),
                  doors.apply(2),
                  wired.dials()));
        });
  }

  @Override
  public List<FormEntry> portalPair(PortalPair pair) {
    return List.of(
        FormEntry.tick(
            "One way",
            "Whether the second portal only lets the ball out",
            pair.oneWay(),
            oneWay ->
                with(new PortalPair(pair.info(), pair.at(), pair.to(), oneWay, pair.dials()))));
  }

  @Override
  public List<FormEntry> entity(Entity entity) {
    return new FieldEntries(hole, index, entity).all();
  }

  @Override
  public List<FormEntry> gadget(Gadget gadget) {
    return List.of();
  }

  /** A portal leaves the ball as it is but for what is stated, so it has no standard to show. */
  private FormEntry entryOf(Device device, Dial dial) {
    boolean standard =
        !(device instanceof PortalPair) && !dial.equals(PipeDials.LEVEL)
            || dial.equals(PortalPairDials.RADIUS);
    return FormEntry.of(
            dial,
            GestureNumbers.unitOn(hole),
            GestureNumbers.nearest(1e-6, device.valueOn(hole, dial)),
            value ->
                with(
                    standard
                        ? DeviceOperations.with(device, dial, value, hole)
                        : device.with(dial, value)))
        .optional(
            standard || device.dials().states(dial),
            "empty for the standard",
            with(device.withDials(device.dials().without(dial))));
  }

  private List<FormEntry> place(Device device, int end, String column, String row) {
    Point at = DeviceOperations.endsOf(device).get(end);
    if (DeviceOperations.isUnconfined(hole) || device instanceof Area) {
      return FormEntry.place(
          end == 0 ? "" : "To ",
          at,
          GestureNumbers.unitOn(hole),
          place -> with(DeviceOperations.withEnd(device, end, place)));
    }
    double overhang = DeviceOperations.overhangOf(device);
    String meaning = "Whole numbers are the centres of tiles";
    return List.of(
        FormEntry.number(
            column,
            "",
            meaning,
            new NumberBounds(-overhang, hole.map().width() - 1 + overhang, false),
            at.x(),
            x -> with(DeviceOperations.withEnd(device, end, new Point(x, at.y())))),
        FormEntry.number(
            row,
            "",
            meaning,
            new NumberBounds(-overhang, hole.map().height() - 1 + overhang, false),
            at.y(),
            y -> with(DeviceOperations.withEnd(device, end, new Point(at.x(), y)))));
  }

  private EditDraft named(Device device, String name) throws InvalidEditException {
    if (!StarterText.isName(name) && (!name.isEmpty() || device.needsName())) {
      throw new InvalidEditException("A name is one word of letters and digits, a letter first");
    }
    if (!name.equals(device.name()) && DeviceOperations.namesOf(hole.devices()).contains(name)) {
      throw new InvalidEditException("Something else here is named " + name);
    }
    return DeviceOperations.renamed(hole, index, name);
  }

  private EditDraft with(Device changed) {
    return DeviceOperations.replaced("", hole, index, changed);
  }
}
