package dev.puttsmith.workbench.analysis.par;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.workbench.core.ParOverlay;
import dev.puttsmith.workbench.core.ShownOverlays;
import java.util.List;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.di.AboutToShow;
import org.eclipse.e4.ui.model.application.ui.menu.ItemType;
import org.eclipse.e4.ui.model.application.ui.menu.MDirectMenuItem;
import org.eclipse.e4.ui.model.application.ui.menu.MMenuElement;
import org.eclipse.e4.ui.workbench.modeling.EModelService;

/** The handlers that {@code model/par.e4xmi} names. */
public final class ParHandlers {
  private ParHandlers() {}

  /** Runs the full check on the shown hole. */
  public static final class CheckHoleHandler {
    @CanExecute
    boolean enabled(ParActions actions) {
      return actions.presentation().filter(ParPresentation::sound).isPresent();
    }

    @Execute
    void run(ParActions actions) {
      actions.checkHole();
    }
  }

  /** Runs the full check on every hole of the course. */
  public static final class CheckCourseHandler {
    @CanExecute
    boolean enabled(ParActions actions) {
      return actions.course().stream().anyMatch(HoleSource::playable);
    }

    @Execute
    void run(ParActions actions) {
      actions.checkCourse();
    }
  }

  /** Stops the full checks. */
  public static final class CancelHandler {
    @CanExecute
    boolean enabled(ParActions actions) {
      return actions.checkingInFull();
    }

    @Execute
    void run(ParActions actions) {
      actions.cancel();
    }
  }

  /** Writes the suggested par into the hole. */
  public static final class UseSuggestedHandler {
    @CanExecute
    boolean enabled(ParActions actions) {
      return actions.fix().isPresent();
    }

    @Execute
    void run(ParActions actions) {
      actions.useSuggestedPar();
    }
  }

  /** Plays the best route in the preview. */
  public static final class ReplayBestHandler {
    @CanExecute
    boolean enabled(ParActions actions) {
      return actions.presentation().flatMap(ParPresentation::bestRoute).isPresent();
    }

    @Execute
    void run(ParActions actions) {
      actions.replay(ParPresentation::bestRoute);
    }
  }

  /** Plays the most forgiving route in the preview. */
  public static final class ReplayForgivingHandler {
    @CanExecute
    boolean enabled(ParActions actions) {
      return actions.presentation().flatMap(ParPresentation::forgivingRoute).isPresent();
    }

    @Execute
    void run(ParActions actions) {
      actions.replay(ParPresentation::forgivingRoute);
    }
  }

  /** Plays a route that skips a goal in the preview. */
  public static final class ReplaySkipHandler {
    @CanExecute
    boolean enabled(ParActions actions) {
      return actions.presentation().flatMap(ParPresentation::skip).isPresent();
    }

    @Execute
    void run(ParActions actions) {
      actions.replay(ParPresentation::skip);
    }
  }

  /** Searches for edits that meet the hole's goals, or give it the par that is likely meant. */
  public static final class SuggestHandler {
    @CanExecute
    boolean enabled(SuggestionRunner runner) {
      return runner.canStart();
    }

    @Execute
    void run(ParActions actions, SuggestionRunner runner) {
      actions.presentation().map(ParPresentation::likelyWish).ifPresent(runner::start);
    }
  }

  /** An item for each overlay, made as the menu opens so that its tick is never out of date. */
  public static final class OverlayItems {
    @AboutToShow
    void fill(List<MMenuElement> items, EModelService model, ShownOverlays overlays) {
      for (ParOverlay overlay : ParOverlay.values()) {
        MDirectMenuItem item = model.createModelElement(MDirectMenuItem.class);
        item.setLabel(overlay.label());
        item.setType(ItemType.CHECK);
        item.setSelected(overlays.shown().contains(overlay));
        item.setObject(new ToggleOverlayHandler(overlay));
        items.add(item);
      }
    }
  }

  private record ToggleOverlayHandler(ParOverlay overlay) {
    @Execute
    void run(ShownOverlays overlays) {
      overlays.show(overlay, !overlays.shown().contains(overlay));
    }
  }
}
