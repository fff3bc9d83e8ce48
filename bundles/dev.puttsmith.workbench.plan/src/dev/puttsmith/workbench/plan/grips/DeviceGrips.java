package dev.puttsmith.workbench.plan.grips;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Pipe;
import dev.puttsmith.game.Platform;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Switch;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.DeviceGroup;
import dev.puttsmith.workbench.plan.editing.DeviceOperations;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import java.util.Comparator;
import java.util.List;

/** The grips of any device. */
public final class DeviceGrips {
  private DeviceGrips() {}

  /** Those for its position come first. */
  public static List<Grip<Device>> of(Device device, Hole hole) {
    return device.accept(
        new Device.GadgetVisitor<List<Grip<Device>>>() {
          @Override
          public List<Grip<Device>> gate(Gate gate) {
            return GateGrips.grips(gate, hole.map());
          }

          @Override
          public List<Grip<Device>> bank(Bank bank) {
            return PathGrips.grips(bank, hole);
          }

          @Override
          public List<Grip<Device>> portalPair(PortalPair pair) {
            return SpanGrips.grips(pair, hole.map());
          }

          @Override
          public List<Grip<Device>> area(Area area) {
            return PathGrips.grips(area, hole);
          }

          @Override
          public List<Grip<Device>> pipe(Pipe pipe) {
            return SpanGrips.grips(pipe, hole.map());
          }

          @Override
          public List<Grip<Device>> platform(Platform platform) {
            return SpanGrips.grips(platform, hole.map());
          }

          @Override
          public List<Grip<Device>> door(Door door) {
            return SpanGrips.grips(door, hole);
          }

          @Override
          public List<Grip<Device>> pressSwitch(Switch wired) {
            return SwitchGrips.grips(wired, hole);
          }

          @Override
          public List<Grip<Device>> entity(Entity entity) {
            return EntityGrips.grips(entity, hole);
          }

          @Override
          public List<Grip<Device>> gadget(Gadget gadget) {
            return GadgetGrips.grips(gadget, hole);
          }
        });
  }

  /** The one that a press on the device itself takes. */
  public static Grip<Device> nearest(Device device, Hole hole, Point press) {
    return of(device, hole).stream()
        .filter(grip -> grip.kind() == Grip.Kind.POSITION)
        .min(Comparator.comparingDouble(grip -> grip.at().distanceTo(press)))
        .orElseThrow();
  }

  /** Moves several as one, by one of them. */
  public static Grip<EditDraft> shifting(DeviceGroup group, Device held) {
    return Grip.shifting(
        "Move",
        DeviceOperations.middleOf(held),
        shift ->
            new Grip.Pulled<>(
                group.shifted(shift.x(), shift.y()), "by " + GestureNumbers.text(shift)));
  }

  /** Moves all of a device. */
  static Grip<Device> shifting(Device device, Hole hole) {
    return Grip.shifting(
        "Move " + DeviceOperations.nounOf(device),
        DeviceOperations.middleOf(device),
        shift -> {
          Device moved =
              DeviceOperations.onMap(DeviceOperations.shifted(device, shift.x(), shift.y()), hole);
          return new Grip.Pulled<>(moved, "at " + GestureNumbers.text(moved.at()));
        });
  }

  /** Moves one of a device's {@link DeviceOperations#endsOf ends} about the map. */
  static Grip<Device> moving(Device device, int end, TileMap map) {
    return new Grip<Device>(
            Grip.Kind.POSITION,
            "Move " + DeviceOperations.nounOf(device),
            DeviceOperations.endsOf(device).get(end),
            (to, pointer) -> {
              Point place = pointer.placeOn(map, to, device);
              return new Grip.Pulled<>(
                  DeviceOperations.withEnd(device, end, place), "at " + GestureNumbers.text(place));
            })
        .snappingTo(SnapTarget.GRID);
  }
}
