package dev.puttsmith.workbench.par;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.workbench.session.Overlay;
import dev.puttsmith.workbench.session.Overlays;
import java.util.List;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.di.AboutToShow;
import org.eclipse.e4.ui.model.application.ui.menu.ItemType;
import org.eclipse.e4.ui.model.application.ui.menu.MDirectMenuItem;
import org.eclipse.e4.ui.model.application.ui.menu.MMenuElement;
import org.eclipse.e4.ui.workbench.modeling.EModelService;

/** The handlers that {@code model/par.e4xmi} names. */
public final class ParMenu {
  private ParMenu() {}

  /** Runs the full check on the shown hole. */
  public static final class CheckHole {
    @CanExecute
    boolean enabled(ParActions actions) {
      return actions.reading().filter(ParReading::sound).isPresent();
    }

    @Execute
    void run(ParActions actions) {
      actions.checkHole();
    }
  }

  /** Runs the full check on every hole of the course. */
  public static final class CheckCourse {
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
  public static final class Cancel {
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
  public static final class UseSuggested {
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
  public static final class ReplayBest {
    @CanExecute
    boolean enabled(ParActions actions) {
      return actions.reading().flatMap(ParReading::bestRoute).isPresent();
    }

    @Execute
    void run(ParActions actions) {
      actions.replay(ParReading::bestRoute);
    }
  }

  /** Plays the regular player's route in the preview. */
  public static final class ReplayRegular {
    @CanExecute
    boolean enabled(ParActions actions) {
      return actions.reading().flatMap(ParReading::regularRoute).isPresent();
    }

    @Execute
    void run(ParActions actions) {
      actions.replay(ParReading::regularRoute);
    }
  }

  /** An item for each overlay, made as the menu opens so that its tick is never out of date. */
  public static final class OverlayItems {
    @AboutToShow
    void fill(List<MMenuElement> items, EModelService model, Overlays overlays) {
      for (Overlay overlay : Overlay.values()) {
        MDirectMenuItem item = model.createModelElement(MDirectMenuItem.class);
        item.setLabel(overlay.label());
        item.setType(ItemType.CHECK);
        item.setSelected(overlays.shown().contains(overlay));
        item.setObject(new Toggle(overlay));
        items.add(item);
      }
    }
  }

  private record Toggle(Overlay overlay) {
    @Execute
    void run(Overlays overlays) {
      overlays.show(overlay, !overlays.shown().contains(overlay));
    }
  }
}
