package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.DeviceDrawing;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HoleLayer;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.pieces.ClearArea;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.HolePick;
import dev.puttsmith.workbench.plan.editing.ClearingOperations;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.LastResultCache;
import dev.puttsmith.workbench.plan.editing.LayerStates;
import dev.puttsmith.workbench.plan.editing.PaletteState;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.plan.editing.PlanSelection;
import dev.puttsmith.workbench.plan.editing.SelectionOperations;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import dev.puttsmith.workbench.plan.viewer.BackdropEditPart;
import dev.puttsmith.workbench.plan.viewer.DiagramViewer;
import dev.puttsmith.workbench.plan.viewer.PixelGrid;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.LandArtwork;
import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import dev.puttsmith.workbench.widgets.drawing.SurveyPicture;
import dev.puttsmith.workbench.widgets.drawing.TileImageCache;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.Request;
import org.eclipse.gef.RequestConstants;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.requests.GroupRequest;
import org.eclipse.gef.tools.AbstractTool;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Composite;

/**
 * The plan's viewer. It shows the hole as the text has it, or as a gesture is about to leave it.
 */
public final class HoleViewer extends DiagramViewer {
  /** All that the elements are made from. */
  private record State(
      Optional<HoleId> id,
      Hole hole,
      boolean drafted,
      List<ClearArea> clearings,
      PlanSelection selection,
      MapEditPart.MapElement map,
      PaletteState palette,
      LayerStates layers,
      List<? extends MapPicture> onTheGround,
      List<SurveyPicture> survey) {}

  private final PlanEditContext context;
  private final LastResultCache<Hole, HoleScenery> sceneries =
      new LastResultCache<>(HoleScenery::of);
  private final LastResultCache<Hole, List<PlanElement.DeviceElement>> devices =
      new LastResultCache<>(HoleViewer::devicesOf);
  private Optional<HoleId> id = Optional.empty();
  private Hole hole = PlanEditContext.NO_HOLE;
  private TileImageCache tileImages;

  /**
   * Makes the viewer.
   *
   * @param onTheGround pictures to lay over the ground and under the devices
   */
  public HoleViewer(
      Composite parent,
      Font font,
      UiTheme look,
      PlanEditContext context,
      Function<PixelGrid, List<? extends MapPicture>> onTheGround) {
    super(parent, font, look);
    this.context = context;
    PlanKeyHandler keys = new PlanKeyHandler(this);
    setKeyHandler(keys);
    start(
        new HoleEditPart(this),
        new PlanTool(this, keys),
        context.observeWritten(),
        () -> state(onTheGround.apply(zoomController().grid())),
        this::show);
    context.observeWritten().addChangeListener(event -> keys.cancel());
    context.onResize(
        frame -> {
          catchUp();
          zoomController().follow(frame);
        });
    UiBinding.bind(canvas(), context::pick, this::revealPick);
    canvas().addListener(SWT.Dispose, event -> tileImages.close());
  }

  public PlanEditContext context() {
    return context;
  }

  /** For the present zoom and theme. Do not keep them, since they are disposed of with the next. */
  public TileImageCache tileImages() {
    int size = zoomController().grid().size();
    Color paper = look().colour(UiTheme.Role.PAPER);
    if (tileImages == null
        || tileImages.size() != size
        || !tileImages.paper().equals(paper)
        || !tileImages.theme().equals(hole.theme())) {
      Optional.ofNullable(tileImages).ifPresent(TileImageCache::close);
      tileImages = new TileImageCache(size, paper, hole.theme());
    }
    return tileImages;
  }

  /** Has the selected part answer a request, or says why it cannot. */
  public void send(Request request) {
    run(commandOfSelection(request));
  }

  public void deleteSelection(String label) {
    Optional<Command> delete = commandOfSelection(new GroupRequest(RequestConstants.REQ_DELETE));
    delete.ifPresent(command -> command.setLabel(label));
    run(delete);
  }

  /** Makes an edit that is no one part's, such as a paste, or says why it cannot. */
  public void edit(Function<SelectionOperations, Optional<EditDraft>> step) {
    if (context.isEditable()) {
      run(
          step.apply(new SelectionOperations(context.hole(), context.planSelection()))
              .map(context::commandFor));
    }
  }

  @Override
  public PlanPointer pointerOf(AbstractTool.Input input) {
    return new PlanPointer(
        zoomController().placeAt(input.getMouseLocation()),
        input.isShiftKeyDown(),
        context.palette().snap() != input.isModKeyDown(SWT.MOD1),
        context.isUnconfined());
  }

  /** The hole that the models are of. */
  Hole hole() {
    return hole;
  }

  @Override
  public void showStatus(String words) {
    context.showStatus(words);
  }

  @Override
  protected EditPart createPart(Object element) {
    if (element instanceof PlanElement.DeviceElement) {
      return new DeviceEditPart();
    }
    if (element instanceof PlanElement.LandmarkElement) {
      return new LandmarkEditPart();
    }
    if (element instanceof PlanElement.CellsElement) {
      return new CellsEditPart();
    }
    if (element instanceof PlanElement.ClearingElement) {
      return new ClearingEditPart();
    }
    return element instanceof MapEditPart.MapElement ? new MapEditPart() : new BackdropEditPart();
  }

  @Override
  protected void selected(Optional<Object> element) {
    context.select(
        element.map(chosen -> ((PlanElement) chosen).selection()).orElse(PlanSelection.NOTHING));
  }

  private void run(Optional<Command> command) {
    if (command.isPresent()) {
      execute(command.get());
    } else if (context.isEditable()) {
      context.showStatus(
          context.planSelection().isEmpty()
              ? "Select something first"
              : "That cannot be done to this selection");
    }
  }

  private State state(List<? extends MapPicture> onTheGround) {
    Hole displayed = context.displayedHole();
    PaletteState palette = context.palette();
    boolean resizable = context.isEditable() && context.selectsCells() && !palette.drawsBanks();
    return new State(
        context.holeId(),
        displayed,
        context.draft().isPresent(),
        context.displayedPiece().map(Piece::clear).orElse(List.of()),
        context.displayedSelection(),
        new MapEditPart.MapElement(
            displayed.map(), displayed.theme(), resizable, palette.tool() != ToolKind.SELECT),
        palette,
        context.layers(),
        onTheGround,
        context.survey().stream()
            .map(survey -> new SurveyPicture(survey, zoomController().grid().size()))
            .toList());
  }

  private void show(State state) {
    hole = state.hole();
    // Each cache is asked without what it does not depend on.
    HoleScenery scenery = sceneries.of(hole.withDevices(List.copyOf(hole.all(Area.class))));
    PlanSelection chosen = state.selection();
    List<Object> elements = new ArrayList<>();
    if (!state.survey().isEmpty()) {
      elements.add(
          new BackdropEditPart.Backdrop(
              LandArtwork.lawnOf(Optional.empty(), hole.theme()), state.survey()));
    }
    if (!state.layers().hidden().contains(HoleLayer.GROUND)) {
      elements.add(new BackdropEditPart.Backdrop(scenery.garden(), List.of()));
      elements.add(state.map());
      elements.add(new BackdropEditPart.Backdrop(scenery.ground(), state.onTheGround()));
      elements.add(
          new PlanElement.CellsElement(chosen.area().isPresent() ? chosen : PlanSelection.NOTHING));
      elements.addAll(scenery.landmarks());
    }
    boolean needsGround = !hole.all(Area.class).isEmpty();
    devices
        .of(needsGround ? hole : hole.withMap(PlanEditContext.NO_HOLE.map()).withLand(Land.NONE))
        .stream()
        .filter(element -> !state.layers().hidden().contains(HoleLayer.of(element.device())))
        .forEach(elements::add);
    for (ClearArea clearing : state.clearings()) {
      elements.add(new PlanElement.ClearingElement(ClearingOperations.areaOf(clearing)));
    }
    show(
        elements,
        each ->
            each instanceof PlanElement.DeviceElement device
                ? chosen.devices().contains(device.index())
                : !chosen.isEmpty()
                    && each instanceof PlanElement held
                    && held.selection().equals(chosen));
    // The view keeps still under a drag.
    if (!state.drafted()) {
      zoomController().setExtent(scenery.extent(), !context.hasMap() && context.hasLanes());
    }
    if (!state.id().equals(id)) {
      id = state.id();
      context.cursor().moveTo(Optional.empty());
      zoomController().fit();
    }
  }

  private static List<PlanElement.DeviceElement> devicesOf(Hole hole) {
    ColourTable colours = ColourTable.forScreen(hole.theme());
    List<PlanElement.DeviceElement> elements = new ArrayList<>();
    for (Device device : hole.devices()) {
      DeviceDrawing drawing = DeviceDrawing.of(device, hole, colours);
      elements.add(new PlanElement.DeviceElement(elements.size(), device, drawing));
    }
    elements.sort(Comparator.comparingInt(element -> DeviceDrawing.layerOf(element.device())));
    return elements;
  }

  private void revealPick(HolePick pick) {
    catchUp();
    if (pick.origin() != context) {
      pick.device().stream()
          .mapToObj(index -> context.hole().devices().get(index).at())
          .map(at -> Cell.at(at.x(), at.y()))
          .findFirst()
          .or(() -> pick.cells().stream().findFirst())
          .ifPresent(zoomController()::reveal);
    }
  }
}
