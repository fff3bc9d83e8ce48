package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.workbench.plan.editing.BrushStroke;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import org.eclipse.gef.Request;

/** Asks to paint or erase along the way that the pointer has come. */
final class BrushRequest extends Request {
  static final String REQ_PAINT = "paint";

  private final BrushStroke stroke;
  private PlanPointer last;
  private EditDraft painted;

  BrushRequest(PlanEditContext context, PlanPointer press) {
    super(REQ_PAINT);
    stroke = new BrushStroke(context.palette(), context.hole(), press.cell());
    dragTo(press);
  }

  /** Most moves of the mouse stay within a cell, and change nothing. */
  void dragTo(PlanPointer pointer) {
    if (last == null || !pointer.cell().equals(last.cell()) || pointer.strict() != last.strict()) {
      painted = stroke.to(pointer);
      last = pointer;
    }
  }

  EditDraft painted() {
    return painted;
  }
}
