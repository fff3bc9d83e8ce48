package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.game.Cell;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.viewer.DistinctValue;
import java.util.Optional;
import org.eclipse.core.databinding.observable.value.IObservableValue;

/** Where the user is on the plan, by the mouse or by the arrows, whichever moved last. */
public final class PlanCursor {
  private final PlanEditContext context;
  private final IObservableValue<Optional<Cell>> cell = new DistinctValue<>(Optional.empty());
  private final IObservableValue<Optional<Point>> place = new DistinctValue<>(Optional.empty());

  PlanCursor(PlanEditContext context) {
    this.context = context;
  }

  /** Empty off the map. */
  public Optional<Cell> cell() {
    return cell.getValue().filter(context.mapArea()::contains);
  }

  /** Just where the mouse is, on a hole without a map. */
  public Optional<Point> place() {
    return context.hasMap() ? Optional.empty() : place.getValue();
  }

  void moveTo(Optional<Point> next) {
    Optional<Cell> nextCell = next.map(at -> Cell.at(at.x(), at.y()));
    if (!nextCell.equals(cell.getValue())) {
      context.showStatus("");
    }
    cell.setValue(nextCell);
    place.setValue(next);
  }
}
