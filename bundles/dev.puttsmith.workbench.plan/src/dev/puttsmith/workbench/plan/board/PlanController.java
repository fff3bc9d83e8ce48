package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.workbench.core.HolePick;
import dev.puttsmith.workbench.core.LandElement;
import dev.puttsmith.workbench.core.NeighbourPieces;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.PaletteState;
import dev.puttsmith.workbench.plan.editing.PlanGesture;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.plan.editing.SelectionOperations;
import dev.puttsmith.workbench.plan.editing.TileSwatch;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import dev.puttsmith.workbench.plan.view.LastResultCache;
import dev.puttsmith.workbench.plan.view.PlanViewer;
import dev.puttsmith.workbench.plan.view.ZoomController;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.ThumbnailPainter;
import dev.puttsmith.workbench.widgets.drawing.TileImageCache;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.core.databinding.observable.sideeffect.ISideEffect;
import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.LayerConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Sets up the viewer, and keeps it on the shown hole. */
public final class PlanController {
  static final Hole NO_HOLE = Hole.of("", new TileMap(List.of()));

  private final PlanEditContext editContext;
  private final PlanCheckOverlay checkOverlay;
  private final UiTheme look;

  private final PlanViewer viewer;
  private final ZoomController zoomController;
  private final GestureController gestures = new GestureController(this);
  private final ISideEffect following;
  private final LastResultCache<Hole, Bounds> extents =
      new LastResultCache<>(shown -> ThumbnailPainter.extentOf(shown, shown.fairway()));
  private Hole hole = NO_HOLE;
  private TileImageCache pictures;

  public PlanController(
      Composite parent,
      Font font,
      PlanEditContext editContext,
      PlanCheckOverlay checkOverlay,
      NeighbourPieces neighbours,
      UiTheme look) {
    this.editContext = editContext;
    this.checkOverlay = checkOverlay;
    this.look = look;
    viewer = new PlanViewer(parent);
    FigureCanvas canvas = viewer.canvas();
    canvas.setFont(font);
    zoomController = viewer.zoomController();
    pictures =
        new TileImageCache(
            zoomController.grid().size(), look.colour(UiTheme.Role.PAPER), hole.theme());
    viewer.setEditPartFactory(this::partFor);
    viewer.use(new PlanTool(this));
    following = ISideEffect.create(this::follow);
    canvas.addListener(SWT.Dispose, event -> dispose());

    PieceOverlay marks = new PieceOverlay(this, neighbours);
    viewer.show(LayerConstants.CONNECTION_LAYER, marks::pictures);
    UiBinding.bind(canvas, marks::surroundings, zoomController::setSurroundings);
    viewer.show(
        LayerConstants.CONNECTION_LAYER, () -> checkOverlay.pictures(look, zoomController.grid()));
    viewer.show(LayerConstants.FEEDBACK_LAYER, () -> EditFeedback.of(this));
    new PlanNoticePainter(this, canvas);
    UiBinding.bind(canvas, editContext::pick, this::reveal);
    UiBinding.bind(canvas, this::tip, canvas::setToolTipText);
  }

  public Control control() {
    return viewer.canvas();
  }

  public ZoomController zoomController() {
    return zoomController;
  }

  public GestureController gestures() {
    return gestures;
  }

  public PlanEditContext editContext() {
    return editContext;
  }

  /** Does something to the selection in one step, or says why it cannot. */
  public void arrange(Function<SelectionOperations, Optional<EditDraft>> step) {
    refresh();
    if (editContext.editable().isPresent()) {
      step.apply(new SelectionOperations(hole, editContext.planSelection()))
          .ifPresentOrElse(
              gestures::perform,
              () ->
                  editContext.showStatus(
                      editContext.planSelection().isEmpty()
                          ? "Select something first"
                          : "That cannot be done to this selection"));
    }
  }

  public PlanCheckOverlay checkOverlay() {
    return checkOverlay;
  }

  UiTheme look() {
    return look;
  }

  /** The hole that the edit parts are on; one without a map when there is none. */
  Hole hole() {
    return hole;
  }

  HoleEditPart holeEditPart() {
    return (HoleEditPart) viewer.getContents();
  }

  TileImageCache pictures() {
    return pictures;
  }

  /** Whether the tool in hand is one that takes hold of devices. */
  boolean grabsDevices() {
    return editContext.editable().isPresent() && editContext.palette().grabsDevices();
  }

  Optional<PlanGesture> gestureAt(PlanPointer press) {
    PaletteState palette = editContext.palette();
    if (palette.tool() == ToolKind.PICKER) {
      pickTile(press.cell());
    }
    return PlanGesture.begin(palette, hole, editContext.planSelection(), press);
  }

  void pickTile(Cell cell) {
    if (hole.map().contains(cell)) {
      TileSwatch.of(hole.map().glyphAt(cell), hole.map())
          .ifPresent(tile -> editContext.updatePalette(palette -> palette.with(tile)));
    }
  }

  /** Catches up at once with changes that would be shown shortly, before input builds on them. */
  void refresh() {
    following.runIfDirty();
    viewer.canvas().getLightweightSystem().getRootFigure().validate();
  }

  private void follow() {
    Optional<ShownHole> shown = editContext.shown();
    Object key = shown.<Object>map(ShownHole::id).orElse(NO_HOLE);
    Hole next = shown.map(ShownHole::hole).orElse(NO_HOLE);
    boolean another = holeEditPart() == null || !key.equals(holeEditPart().getModel());
    if (another || !next.equals(hole) || editContext.editable().isEmpty()) {
      gestures.cancel();
    }
    hole = next;
    zoomController.setExtent(extents.of(hole), hole.map().height() == 0 && editContext.hasLanes());
    if (another) {
      gestures.pointAt(Optional.empty());
      zoomController.fit();
    }
    Color background = look.colour(UiTheme.Role.PAPER);
    if (pictures.size() != zoomController.grid().size()
        || !pictures.paper().equals(background)
        || !pictures.theme().equals(hole.theme())) {
      pictures.close();
      pictures = new TileImageCache(zoomController.grid().size(), background, hole.theme());
    }
    if (another) {
      viewer.setContents(key);
    }
    holeEditPart().refresh();
  }

  private EditPart partFor(EditPart parent, Object model) {
    EditPart part;
    if (model instanceof LandElement landmark) {
      part = new LandmarkEditPart(this, landmark);
    } else {
      part = model instanceof Integer ? new DeviceEditPart(this) : new HoleEditPart(this);
    }
    part.setModel(model);
    return part;
  }

  private void reveal(HolePick pick) {
    refresh();
    if (pick.origin() != editContext) {
      pick.device().stream()
          .mapToObj(index -> hole.devices().get(index).at())
          .map(at -> Cell.at(at.x(), at.y()))
          .findFirst()
          .or(() -> pick.cells().stream().findFirst())
          .ifPresent(zoomController::reveal);
    }
  }

  private String tip() {
    return gestures.cell().stream()
        .flatMap(cell -> checkOverlay.problemsAt(cell).stream())
        .map(problem -> problem.message().replace("&", "&&"))
        .collect(Collectors.joining("\n"));
  }

  private void dispose() {
    following.dispose();
    pictures.close();
  }
}
