package dev.puttsmith.workbench.plan;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import dev.puttsmith.workbench.drawing.TileColours;
import dev.puttsmith.workbench.drawing.TilePictures;
import dev.puttsmith.workbench.plan.board.Board;
import dev.puttsmith.workbench.plan.board.Sheet;
import dev.puttsmith.workbench.session.Look;
import dev.puttsmith.workbench.session.Watch;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The tools above the map and the tiles beside it. */
final class Palette {
  private static final int TOOL = 24;
  private static final int PICTURE = 20;
  private static final int ROW = PICTURE + 2;

  private final Board board;
  private final Sheet sheet;
  private final Look look;
  private final Font font;

  Palette(Board board, Look look, Font font) {
    this.board = board;
    this.look = look;
    this.font = font;
    sheet = board.sheet();
  }

  /** In a narrow part the groups wrap, each as a whole. */
  void addTools(Composite strip, Actions actions, Commands commands) {
    RowLayoutFactory.fillDefaults().margins(3, 2).spacing(3).applyTo(strip);
    List<List<Action>> groups =
        List.of(
            actions.instruments(),
            actions.brushSizes(),
            actions.modes(),
            actions.turns(),
            actions.zooms(),
            actions.overlays());
    for (List<Action> group : groups) {
      Composite row = new Composite(strip, SWT.NONE);
      RowLayoutFactory.fillDefaults()
          .wrap(false)
          .spacing(0)
          .extendedMargins(0, 6, 0, 0)
          .applyTo(row);
      Watch.on(row, () -> look.colour(Look.Role.PANEL), row::setBackground);
      group.forEach(action -> addTool(row, action, commands.describe(action)));
    }
    Composite part = strip.getParent();
    part.addListener(
        SWT.Resize,
        event -> ((GridData) strip.getLayoutData()).widthHint = part.getClientArea().width);
  }

  private void addTool(Composite row, Action action, String tip) {
    Image icon = look.icon(action.id().replace('.', '-'));
    Supplier<PaletteButton.Face> face =
        () -> new PaletteButton.Face(icon, "", "", action.on().getAsBoolean(), action.canExecute());
    button(row, tip, face, action.deed()).setLayoutData(new RowData(TOOL, TOOL));
  }

  void addTiles(Composite side) {
    GridLayoutFactory.fillDefaults().applyTo(side);
    ScrolledComposite scroller = new ScrolledComposite(side, SWT.V_SCROLL);
    Composite list = new Composite(scroller, SWT.NONE);
    GridLayoutFactory.fillDefaults().margins(3, 0).spacing(0, 0).applyTo(list);
    Watch.on(list, () -> look.colour(Look.Role.PANEL), list::setBackground);
    TilePictures pictures = new TilePictures(PICTURE, TileColours.colour(0xe9ecef));
    list.addListener(SWT.Dispose, event -> pictures.close());
    int width = ROW + widestName() + 24;
    for (Tile tile : Tile.values()) {
      String key = String.valueOf(tile.glyph());
      Control button =
          button(
              list,
              tile.label() + " (" + key + ")\n" + tile.description(),
              () ->
                  new PaletteButton.Face(
                      pictures.of(tile.glyph(), sheet.map(), new Cell(0, 0)),
                      tile.label(),
                      key,
                      inUse(tile),
                      true),
              () -> sheet.take(kit -> kit.with(tile)));
      GridDataFactory.fillDefaults().hint(width, ROW).applyTo(button);
    }
    var size = list.computeSize(SWT.DEFAULT, SWT.DEFAULT);
    scroller.setContent(list);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    scroller.setMinHeight(size.y);
    GridDataFactory.fillDefaults().grab(true, true).hint(size.x, 1).applyTo(scroller);
  }

  private boolean inUse(Tile tile) {
    return sheet.kit().tile() == tile && sheet.kit().instrument().paints();
  }

  private int widestName() {
    GC gc = new GC(board.control());
    gc.setFont(font);
    int widest =
        Arrays.stream(Tile.values())
            .mapToInt(tile -> gc.stringExtent(tile.label()).x)
            .max()
            .orElseThrow();
    gc.dispose();
    return widest;
  }

  private Control button(
      Composite parent, String tip, Supplier<PaletteButton.Face> face, Runnable deed) {
    Runnable press =
        () -> {
          board.control().setFocus();
          deed.run();
        };
    Control button = new PaletteButton(parent, look, tip, face, press).control();
    button.setFont(font);
    return button;
  }
}
