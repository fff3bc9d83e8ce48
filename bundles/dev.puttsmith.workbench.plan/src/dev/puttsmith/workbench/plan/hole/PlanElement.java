package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.drawing.DeviceDrawing;
import dev.puttsmith.game.Device;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.LandElement;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.PlanSelection;
import java.util.List;

/** Something on the plan that can be taken hold of. It holds all that its picture depends on. */
sealed interface PlanElement {
  /** What is selected when its part is. */
  PlanSelection selection();

  /** A device, with its place in the hole's list. */
  record DeviceElement(int index, Device device, DeviceDrawing drawing) implements PlanElement {
    @Override
    public PlanSelection selection() {
      return PlanSelection.ofDevice(index);
    }
  }

  /** A lane, a section, a slope or a feature, with the lines that frame it when it is selected. */
  record LandmarkElement(LandElement landmark, List<List<Point>> outlines) implements PlanElement {
    @Override
    public PlanSelection selection() {
      return PlanSelection.of(landmark);
    }
  }

  /** The selected cells, if any are. */
  record CellsElement(PlanSelection selection) implements PlanElement {}

  /** A piece's clearing, which is never selected. */
  record ClearingElement(CellArea area) implements PlanElement {
    @Override
    public PlanSelection selection() {
      return PlanSelection.NOTHING;
    }
  }
}
