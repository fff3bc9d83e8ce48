package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.game.Direction;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.plan.grips.Grip;
import dev.puttsmith.workbench.plan.viewer.DraftEditPolicy;
import dev.puttsmith.workbench.plan.viewer.GripRequest;
import java.util.Optional;
import org.eclipse.gef.Request;
import org.eclipse.gef.RequestConstants;

/**
 * Pulls the grips of a hole or a feature. A request whose type is a {@link Direction} moves it a
 * step, and one whose type is a {@link Step} turns or lifts a hole.
 */
final class SiteItemEditPolicy extends DraftEditPolicy<SiteDraft> {
  /** What a key does to a hole, in degrees and in metres. */
  enum Step {
    CLOCKWISE("Turn", 5, 0),
    ANTICLOCKWISE("Turn", -5, 0),
    UP("Raise", 0, PlanPointer.FINE),
    DOWN("Lower", 0, -PlanPointer.FINE);

    private final String label;
    private final double turn;
    private final double rise;

    Step(String label, double turn, double rise) {
      this.label = label;
      this.turn = turn;
      this.rise = rise;
    }
  }

  private final SiteEditContext context;

  SiteItemEditPolicy(SiteEditContext context) {
    super(context);
    this.context = context;
  }

  @Override
  protected Optional<SiteDraft> draftFor(Request request) {
    if (request instanceof GripRequest pull) {
      Grip.Pulled<?> pulled = pull.pulled();
      return Optional.of(
          new SiteDraft(pull.grip().label(), (SiteArrangement) pulled.thing(), pulled.note()));
    }
    SiteItem item = ((SiteItemEditPart<?>) getHost()).element().item();
    return context.written().flatMap(site -> stepped(site, item, request.getType()));
  }

  private static Optional<SiteDraft> stepped(SiteArrangement site, SiteItem item, Object type) {
    if (RequestConstants.REQ_DELETE.equals(type)) {
      return Optional.of(new SiteDraft("Delete", site.without(item), ""));
    }
    if (type instanceof Direction way) {
      SiteArrangement moved =
          site.shifted(item, way.dx() * PlanPointer.FINE, way.dy() * PlanPointer.FINE);
      return Optional.of(new SiteDraft("Move", moved, ""));
    }
    if (type instanceof Step step && item.hole()) {
      int hole = item.index();
      SiteArrangement changed =
          step.turn == 0
              ? site.raised(hole, step.rise)
              : site.headed(hole, site.holes().get(hole).heading() + step.turn);
      return Optional.of(new SiteDraft(step.label, changed, ""));
    }
    return Optional.empty();
  }
}
