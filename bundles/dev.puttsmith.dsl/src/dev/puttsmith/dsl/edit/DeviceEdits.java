package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.DeviceTranslator;
import dev.puttsmith.model.golf.DeviceClause;
import dev.puttsmith.model.golf.MappedDeclaration;

/** Changes, adds and removes the device clauses of a hole or a piece. */
final class DeviceEdits extends ClauseListEdits<DeviceClause, Device> {
  private final MappedDeclaration hole;
  private final DeviceClauseWriter text;
  private final double tileMetres;

  private DeviceEdits(TextRewrite rewrite, MappedDeclaration hole, double tileMetres) {
    super(rewrite);
    this.hole = hole;
    this.tileMetres = tileMetres;
    text =
        new DeviceClauseWriter(GolfResource.of(hole).file(), DeviceTranslator.presetsInScope(hole));
  }

  static void apply(TextRewrite rewrite, MappedDeclaration hole, Hole now, Hole wanted) {
    new DeviceEdits(rewrite, hole, wanted.tileMetres())
        .edit(
            ClauseFinder.all(hole, DeviceClause.class),
            now.devices(),
            wanted.devices(),
            now.tileMetres() != wanted.tileMetres());
  }

  @Override
  String write(Device device) {
    return text.of(device);
  }

  @Override
  void change(DeviceClause clause, Device now, Device wanted) {
    new DeviceClauseUpdater(rewrite, clause, text, tileMetres).to(wanted);
  }

  @Override
  void append(String clause) {
    ClauseEdits.add(rewrite, hole, DeviceClause.class, clause);
  }

  @Override
  void remove(DeviceClause clause) {
    ClauseEdits.removeDevice(rewrite, clause);
  }
}
