package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.workbench.drawing.Thumbnail;
import dev.puttsmith.workbench.drawing.TilePictures;
import dev.puttsmith.workbench.plan.editing.Arranging;
import dev.puttsmith.workbench.plan.editing.Draft;
import dev.puttsmith.workbench.plan.editing.Gesture;
import dev.puttsmith.workbench.plan.editing.Instrument;
import dev.puttsmith.workbench.plan.editing.Kit;
import dev.puttsmith.workbench.plan.editing.Pointer;
import dev.puttsmith.workbench.plan.editing.Swatch;
import dev.puttsmith.workbench.plan.view.Lens;
import dev.puttsmith.workbench.plan.view.Memo;
import dev.puttsmith.workbench.plan.view.PlanViewer;
import dev.puttsmith.workbench.session.Landmark;
import dev.puttsmith.workbench.session.Look;
import dev.puttsmith.workbench.session.Neighbours;
import dev.puttsmith.workbench.session.Pick;
import dev.puttsmith.workbench.session.ShownHole;
import dev.puttsmith.workbench.session.Watch;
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
public final class Board {
  static final Hole NO_HOLE = Hole.of("", new TileMap(List.of()));

  private final Sheet sheet;
  private final Findings findings;
  private final Look look;

  private final PlanViewer viewer;
  private final Lens lens;
  private final Hand hand = new Hand(this);
  private final ISideEffect following;
  private final Memo<Hole, Bounds> extents =
      new Memo<>(shown -> Thumbnail.extentOf(shown, shown.fairway()));
  private Hole hole = NO_HOLE;
  private TilePictures pictures;

  public Board(
      Composite parent,
      Font font,
      Sheet sheet,
      Findings findings,
      Neighbours neighbours,
      Look look) {
    this.sheet = sheet;
    this.findings = findings;
    this.look = look;
    viewer = new PlanViewer(parent);
    FigureCanvas canvas = viewer.canvas();
    canvas.setFont(font);
    lens = viewer.lens();
    pictures = new TilePictures(lens.grid().size(), look.colour(Look.Role.PAPER));
    viewer.setEditPartFactory(this::partFor);
    viewer.use(new PlanTool(this));
    following = ISideEffect.create(this::follow);
    canvas.addListener(SWT.Dispose, event -> dispose());

    PieceMarks marks = new PieceMarks(this, neighbours);
    viewer.show(LayerConstants.CONNECTION_LAYER, marks::pictures);
    Watch.on(canvas, marks::surroundings, lens::surround);
    viewer.show(LayerConstants.CONNECTION_LAYER, () -> findings.pictures(look, lens.grid()));
    viewer.show(LayerConstants.FEEDBACK_LAYER, () -> Aids.of(this));
    new Notices(this, canvas);
    Watch.on(canvas, sheet::pick, this::reveal);
    Watch.on(canvas, this::tip, canvas::setToolTipText);
  }

  public Control control() {
    return viewer.canvas();
  }

  public Lens lens() {
    return lens;
  }

  public Hand hand() {
    return hand;
  }

  public Sheet sheet() {
    return sheet;
  }

  /** Does something to the selection in one step, or says why it cannot. */
  public void arrange(Function<Arranging, Optional<Draft>> step) {
    refresh();
    if (sheet.editable().isPresent()) {
      step.apply(new Arranging(hole, sheet.choice()))
          .ifPresentOrElse(
              hand::perform,
              () ->
                  sheet.say(
                      sheet.choice().isEmpty()
                          ? "Select something first"
                          : "That cannot be done to this selection"));
    }
  }

  public Findings findings() {
    return findings;
  }

  Look look() {
    return look;
  }

  /** The hole that the edit parts are on; one without a map when there is none. */
  Hole hole() {
    return hole;
  }

  HolePart part() {
    return (HolePart) viewer.getContents();
  }

  TilePictures pictures() {
    return pictures;
  }

  /** Whether the tool in hand is one that takes hold of devices. */
  boolean holdsDevices() {
    return sheet.editable().isPresent() && sheet.kit().holdsDevices();
  }

  Optional<Gesture> gestureAt(Pointer press) {
    Kit kit = sheet.kit();
    if (kit.instrument() == Instrument.PICKER) {
      pickTile(press.cell());
    }
    return Gesture.begin(kit, hole, sheet.choice(), press);
  }

  void pickTile(Cell cell) {
    if (hole.map().contains(cell)) {
      Swatch.of(hole.map().glyphAt(cell), hole.map())
          .ifPresent(tile -> sheet.take(kit -> kit.with(tile)));
    }
  }

  /** Catches up at once with changes that would be shown shortly, before input builds on them. */
  void refresh() {
    following.runIfDirty();
    viewer.canvas().getLightweightSystem().getRootFigure().validate();
  }

  private void follow() {
    Optional<ShownHole> shown = sheet.shown();
    Object key = shown.<Object>map(ShownHole::id).orElse(NO_HOLE);
    Hole next = shown.map(ShownHole::hole).orElse(NO_HOLE);
    boolean another = part() == null || !key.equals(part().getModel());
    if (another || !next.equals(hole) || sheet.editable().isEmpty()) {
      hand.cancel();
    }
    hole = next;
    lens.frame(extents.of(hole), hole.map().height() == 0 && sheet.hasLanes());
    if (another) {
      hand.pointAt(Optional.empty());
      lens.fit();
    }
    Color background = look.colour(Look.Role.PAPER);
    if (pictures.size() != lens.grid().size() || !pictures.paper().equals(background)) {
      pictures.close();
      pictures = new TilePictures(lens.grid().size(), background);
    }
    if (another) {
      viewer.setContents(key);
    }
    part().refresh();
  }

  private EditPart partFor(EditPart parent, Object model) {
    EditPart part;
    if (model instanceof Landmark landmark) {
      part = new LandPart(this, landmark);
    } else {
      part = model instanceof Integer ? new DevicePart(this) : new HolePart(this);
    }
    part.setModel(model);
    return part;
  }

  private void reveal(Pick pick) {
    refresh();
    if (pick.origin() != sheet) {
      pick.device().stream()
          .mapToObj(index -> hole.devices().get(index).at())
          .map(at -> Cell.at(at.x(), at.y()))
          .findFirst()
          .or(() -> pick.cells().stream().findFirst())
          .ifPresent(lens::reveal);
    }
  }

  private String tip() {
    return hand.cell().stream()
        .flatMap(cell -> findings.at(cell).stream())
        .map(problem -> problem.message().replace("&", "&&"))
        .collect(Collectors.joining("\n"));
  }

  private void dispose() {
    following.dispose();
    pictures.close();
  }
}
