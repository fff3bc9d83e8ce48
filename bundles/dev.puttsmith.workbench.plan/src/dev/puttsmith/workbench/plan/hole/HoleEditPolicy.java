package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.plan.editing.ClearingOperations;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.PaletteState;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.plan.editing.SlopeOperations;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import dev.puttsmith.workbench.plan.grips.DevicePlacement;
import dev.puttsmith.workbench.plan.grips.PathPlacement;
import dev.puttsmith.workbench.plan.viewer.DraftEditPolicy;
import java.util.Optional;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.Request;

/** Paints on a hole, and creates its devices, slopes and clearings. */
final class HoleEditPolicy extends DraftEditPolicy<EditDraft> {
  private final PlanEditContext context;

  HoleEditPolicy(PlanEditContext context) {
    super(context);
    this.context = context;
  }

  @Override
  public EditPart getTargetEditPart(Request request) {
    return request instanceof DrawingRequest ? getHost() : null;
  }

  @Override
  protected Optional<EditDraft> draftFor(Request request) {
    if (request instanceof BrushRequest brush) {
      return Optional.of(brush.painted());
    }
    return request instanceof DrawingRequest drawing ? created(drawing) : Optional.empty();
  }

  /** Off the map, only a bank can begin, at the rail; or a device, among lanes. */
  private Optional<EditDraft> created(DrawingRequest request) {
    Hole hole = context.hole();
    PaletteState palette = request.palette();
    PlanPointer press = request.press();
    boolean onMap = hole.map().contains(press.cell());
    if (palette.tool().drawsPaths()) {
      return Optional.of(
          new PathPlacement(
                  palette,
                  hole,
                  context.planSelection(),
                  press.roundPlace(request.start().x(), request.start().y()))
              .to(request.pointer(), request.end()));
    }
    if (palette.tool() == ToolKind.DEVICE) {
      return Optional.of(new DevicePlacement(palette, hole, press, request.start()))
          .filter(any -> onMap || palette.drawsBanks() || press.fine())
          .map(placement -> placement.to(request.pointer(), request.end()));
    }
    return Optional.of(request.pointer().cell())
        .filter(any -> onMap)
        .map(
            end ->
                switch (palette.tool()) {
                  case SLOPE -> SlopeOperations.drawn(hole, press.cell(), end);
                  case TERRACE -> SlopeOperations.terrace(hole, press.cell(), end);
                  default -> ClearingOperations.drawn(hole, palette.symmetry(), press.cell(), end);
                });
  }
}
