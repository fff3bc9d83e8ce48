package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Devices;
import dev.puttsmith.model.golf.DeviceClause;
import dev.puttsmith.model.golf.MappedDeclaration;
import java.util.ArrayList;
import java.util.List;

/** Changes, adds and removes the device clauses of a hole or a piece. */
final class DeviceEdits {
  private DeviceEdits() {}

  static void change(Rewrite rewrite, MappedDeclaration hole, Hole now, Hole wanted) {
    List<DeviceClause> clauses = new ArrayList<>(Clauses.all(hole, DeviceClause.class));
    List<Device> present = new ArrayList<>(now.devices());
    if (Alignment.onlyDrops(present, wanted.devices())) {
      dropUnwanted(rewrite, clauses, present, wanted.devices());
    }
    DeviceText text = new DeviceText(GolfResource.of(hole).file(), Devices.presetsSeenBy(hole));
    Alignment alignment = Alignment.of(present, wanted.devices());
    List<DeviceClause> kept = alignment.paired(clauses);
    List<Device> olds = alignment.paired(present);
    List<Device> targets = alignment.paired(wanted.devices());
    for (int i = 0; i < kept.size(); i++) {
      if (!olds.get(i).equals(targets.get(i)) || now.tileMetres() != wanted.tileMetres()) {
        new DeviceChange(rewrite, kept.get(i), text, wanted.tileMetres()).to(targets.get(i));
      }
    }
    alignment.unpaired(clauses).forEach(clause -> ClauseEdits.removeDevice(rewrite, clause));
    for (Device added : alignment.unpaired(wanted.devices())) {
      ClauseEdits.insert(rewrite, hole, DeviceClause.class, alignment.head(), text.of(added));
    }
  }

  /** However far apart they are, so that those between keep their own lines and comments. */
  private static void dropUnwanted(
      Rewrite rewrite, List<DeviceClause> clauses, List<Device> present, List<Device> wanted) {
    for (int i = 0; i < present.size(); i++) {
      while (i < present.size() && (i >= wanted.size() || !present.get(i).equals(wanted.get(i)))) {
        present.remove(i);
        ClauseEdits.removeDevice(rewrite, clauses.remove(i));
      }
    }
  }
}
