package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Preset;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MMappedDeclaration;
import java.util.List;

/** Changes, adds and removes the device clauses of a hole or a piece. */
final class DeviceEdits extends ClauseListEdits<MDevice, Device> {
  private final MMappedDeclaration hole;
  private final DeviceClauseWriter text;
  private final double tileMetres;

  private DeviceEdits(
      TextRewrite rewrite, MMappedDeclaration hole, double tileMetres, List<Preset> presets) {
    super(rewrite);
    this.hole = hole;
    this.tileMetres = tileMetres;
    text = new DeviceClauseWriter(GolfResource.of(hole).file(), presets);
  }

  static void apply(
      TextRewrite rewrite, MMappedDeclaration hole, Hole now, Hole wanted, List<Preset> presets) {
    new DeviceEdits(rewrite, hole, wanted.tileMetres(), presets)
        .edit(
            hole.getDevices(),
            now.devices(),
            wanted.devices(),
            now.tileMetres() != wanted.tileMetres());
  }

  @Override
  String write(Device device) {
    return text.of(device);
  }

  @Override
  void change(MDevice clause, Device now, Device wanted) {
    new DeviceClauseUpdater(rewrite, clause, text, tileMetres).to(now, wanted);
  }

  @Override
  void append(String clause) {
    ClauseEdits.add(rewrite, hole, MGolfPackage.Literals.MAPPED_DECLARATION__DEVICES, clause);
  }

  @Override
  void remove(MDevice clause) {
    ClauseEdits.removeDevice(rewrite, clause);
  }
}
