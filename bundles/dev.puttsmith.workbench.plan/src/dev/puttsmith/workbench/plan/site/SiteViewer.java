package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.game.Game;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.plan.viewer.BackdropEditPart;
import dev.puttsmith.workbench.plan.viewer.DiagramViewer;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.LandArtwork;
import dev.puttsmith.workbench.widgets.drawing.SurveyPicture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.tools.AbstractTool;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Composite;

/** The site view's viewer. It shows the course as it is, or as a drag is about to leave it. */
final class SiteViewer extends DiagramViewer {

  private record State(
      Optional<SiteArrangement> written,
      List<Object> elements,
      Optional<SiteItem> selected,
      boolean editable) {}

  /** Levels are written from so many pixels a metre on. */
  static final int LEAST_WITH_LEVELS = 36;

  private final SiteEditContext context;
  private final Runnable showPlan;

  private final SitePen pen;
  private String fittedCourse = "";

  SiteViewer(
      Composite parent, Font font, UiTheme look, SiteEditContext context, Runnable showPlan) {
    super(parent, font, look);
    this.context = context;
    this.showPlan = showPlan;
    pen =
        new SitePen(
            context,
            this::execute,
            measured ->
                SitePalette.askDistance(
                    canvas().getShell(), measured, context.written().orElseThrow().units()));
    setKeyHandler(new SiteKeyHandler(this));
    start(
        new SiteEditPart(),
        new SiteTool(this),
        context.observeWritten(),
        () ->
            new State(
                context.written(),
                context.shown().map(this::elementsOf).orElse(List.of()),
                context.selected(),
                context.editable()),
        this::show);
  }

  SiteEditContext context() {
    return context;
  }

  SitePen pen() {
    return pen;
  }

  void openSelection() {
    if (context.openSelection()) {
      showPlan.run();
    }
  }

  @Override
  public PlanPointer pointerOf(AbstractTool.Input input) {
    return new PlanPointer(
        zoomController().placeAt(input.getMouseLocation()),
        false,
        !input.isModKeyDown(SWT.MOD1),
        true);
  }

  @Override
  public void showStatus(String words) {
    context.showStatus(words);
  }

  @Override
  protected EditPart createPart(Object element) {
    if (element instanceof SiteElement held) {
      return held.item().hole() ? new SiteHoleEditPart() : new SiteFeatureEditPart();
    }
    return new BackdropEditPart();
  }

  @Override
  protected void selected(Optional<Object> element) {
    context.select(element.map(chosen -> ((SiteElement) chosen).item()));
  }

  private void show(State state) {
    show(
        state.elements(),
        each ->
            each instanceof SiteElement held && state.selected().equals(Optional.of(held.item())));
    state
        .written()
        .ifPresent(
            arrangement -> {
              zoomController().setExtent(arrangement.extent(), true);
              if (!fittedCourse.equals(arrangement.course().name())) {
                fittedCourse = arrangement.course().name();
                zoomController().fit();
              }
            });
  }

  private List<Object> elementsOf(SiteArrangement arrangement) {
    List<Object> elements = new ArrayList<>();
    Theme theme = Game.of(arrangement.course()).theme();
    int size = zoomController().grid().size();
    LandArtwork lawn = LandArtwork.lawnOf(Optional.of(arrangement.site().outline()), theme);
    elements.add(
        new BackdropEditPart.Backdrop(
            lawn,
            Stream.concat(
                    arrangement.site().survey().stream()
                        .map(survey -> new SurveyPicture(survey, size)),
                    context.contours().stream().map(contours -> contours.lines().pictureAt(size)))
                .toList()));
    arrangement.items().forEach(item -> elements.add(elementOf(arrangement, item, theme)));
    elements.add(
        new BackdropEditPart.Backdrop(
            LandArtwork.lawnOf(Optional.empty(), theme),
            context.contours().filter(any -> size >= LEAST_WITH_LEVELS).stream()
                .map(contours -> contours.levels().pictureAt(size))
                .toList()));
    return elements;
  }

  private SiteElement elementOf(SiteArrangement arrangement, SiteItem item, Theme theme) {
    if (!item.hole()) {
      return new SiteElement.FeatureElement(
          item,
          arrangement.site().features().get(item.index()),
          theme,
          !context.breachesOf(item).isEmpty());
    }
    PlacedHole placed = arrangement.holes().get(item.index());
    return new SiteElement.HoleElement(
        item,
        placed,
        arrangement.middleOf(item.index()),
        arrangement.course().holes().indexOf(placed.hole()) + 1,
        arrangement.units(),
        context.breachesOf(item).stream()
            .map(breach -> breach.kind().severity())
            .min(Comparator.naturalOrder()));
  }
}
