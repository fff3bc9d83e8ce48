package dev.puttsmith.workbench.plan;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.workbench.drawing.DeviceIcon;
import dev.puttsmith.workbench.drawing.SectionIcon;
import dev.puttsmith.workbench.drawing.TileColours;
import dev.puttsmith.workbench.drawing.TilePictures;
import dev.puttsmith.workbench.plan.board.Board;
import dev.puttsmith.workbench.plan.board.Sheet;
import dev.puttsmith.workbench.plan.editing.Instrument;
import dev.puttsmith.workbench.plan.editing.Landscaping;
import dev.puttsmith.workbench.plan.editing.Stamp;
import dev.puttsmith.workbench.plan.editing.Swatch;
import dev.puttsmith.workbench.session.Look;
import dev.puttsmith.workbench.session.Watch;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The tiles, sections and devices beside the map, with those that are in scope in the shown hole's file. */
final class Tray {
  private static final int COLUMNS = 4;
  private static final int PICTURE = 22;
  private static final int BUTTON = PICTURE + 4;
  private static final int MARGIN = 3;

  /** All that the buttons are made from. */
  private record Stock(
      List<Swatch> builtIn, List<OwnTile> own, List<Preset> presets, boolean lanes) {}

  private final Board board;
  private final Sheet sheet;
  private final Look look;
  private final Font font;
  private final ScrolledComposite scroller;
  private final TilePictures pictures = new TilePictures(PICTURE, TileColours.colour(0xe9ecef));
  private Stock stock;

  Tray(Composite side, Board board, Look look, Font font) {
    this.board = board;
    this.look = look;
    this.font = font;
    sheet = board.sheet();
    GridLayoutFactory.fillDefaults().applyTo(side);
    scroller = new ScrolledComposite(side, SWT.V_SCROLL);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(COLUMNS * BUTTON + 2 * MARGIN, 1)
        .applyTo(scroller);
    scroller.addListener(SWT.Dispose, event -> pictures.close());
    Watch.on(scroller, this::stock, this::show);
  }

  private Stock stock() {
    boolean tiles = sheet.map().height() > 0 || !sheet.hasLanes();
    return new Stock(
        tiles ? Swatch.builtInOf(sheet.map()) : List.of(),
        tiles ? sheet.map().ownTiles() : List.of(),
        sheet.presets(),
        sheet.hasLanes());
  }

  private void show(Stock next) {
    if (next.equals(stock)) {
      return;
    }
    stock = next;
    Optional.ofNullable(scroller.getContent()).ifPresent(Control::dispose);
    Composite list = new Composite(scroller, SWT.NONE);
    GridLayoutFactory.fillDefaults()
        .numColumns(COLUMNS)
        .margins(MARGIN, 0)
        .spacing(0, 0)
        .applyTo(list);
    Watch.on(list, () -> look.colour(Look.Role.PANEL), list::setBackground);
    section(
        list,
        "Tiles",
        next.builtIn().stream().sorted(Comparator.comparing(Tray::familyOf)).toList(),
        this::add);
    section(
        list, "Own tiles", next.own().isEmpty() ? List.of() : Swatch.ownOf(sheet.map()), this::add);
    section(
        list,
        "Sections",
        next.lanes() ? List.of(Section.Kind.values()) : List.<Section.Kind>of(),
        this::add);
    section(list, "Devices", Stamp.builtIn(), this::add);
    section(list, "Presets", next.presets().stream().map(Stamp::of).toList(), this::add);
    scroller.setContent(list);
    scroller.setMinHeight(list.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
  }

  /** Banks, ramps and portals come in fours, so each family gets a row of its own. */
  private static int familyOf(Swatch swatch) {
    Tile tile = swatch.builtIn().orElseThrow();
    return List.of(tile.corner().isPresent(), tile.rising().isPresent(), tile.partner().isPresent())
        .indexOf(true);
  }

  private <T> void section(
      Composite list, String name, List<T> things, BiConsumer<Composite, T> add) {
    if (!things.isEmpty()) {
      Canvas heading = new Canvas(list, SWT.NO_FOCUS);
      heading.setFont(font);
      GridDataFactory.fillDefaults()
          .span(COLUMNS, 1)
          .hint(1, FigureUtilities.getFontMetrics(font).getHeight() + 2)
          .applyTo(heading);
      Watch.on(heading, () -> look.colour(Look.Role.PANEL), heading::setBackground);
      heading.addPaintListener(
          event -> {
            event.gc.setForeground(look.colour(Look.Role.FAINT_INK));
            event.gc.drawString(name, 2, 2, true);
          });
      things.forEach(thing -> add.accept(list, thing));
    }
  }

  private void add(Composite list, Swatch tile) {
    Image picture = pictures.of(tile.glyph(), sheet.map(), new Cell(0, 0));
    button(
        list,
        tile.label() + " (" + tile.key() + ")\n" + tile.description(),
        () -> new PaletteButton.Face(picture, "", sheet.kit().paints(tile), true),
        () -> sheet.take(kit -> kit.with(tile)));
  }

  /** Presets of one kind look much alike, so each wears its initial. */
  private void add(Composite list, Stamp stamp) {
    Image picture = DeviceIcon.of(stamp.device(), PICTURE);
    list.addListener(SWT.Dispose, event -> picture.dispose());
    String initial = stamp.preset().map(name -> Character.toString(name.codePointAt(0))).orElse("");
    button(
        list,
        stamp.label() + "\n" + stamp.description(),
        () -> new PaletteButton.Face(picture, initial, sheet.kit().places(stamp), true),
        () -> sheet.take(kit -> kit.with(stamp)));
  }

  /** A section is not taken in hand: a click adds it to the lane. */
  private void add(Composite list, Section.Kind kind) {
    Image picture = SectionIcon.of(kind, PICTURE);
    list.addListener(SWT.Dispose, event -> picture.dispose());
    button(
        list,
        "Add " + kind.keyword() + "\n" + kind.description(),
        () -> new PaletteButton.Face(picture, "", false, sheet.editable().isPresent()),
        () -> {
          sheet.take(kit -> kit.with(Instrument.SELECT));
          board.arrange(
              arranging ->
                  Optional.of(new Landscaping(arranging.hole()).adding(kind, arranging.choice())));
        });
  }

  private void button(
      Composite list, String tip, Supplier<PaletteButton.Face> face, Runnable deed) {
    Control button = new PaletteButton(list, board, look, tip, face, deed).control();
    button.setFont(font);
    GridDataFactory.swtDefaults().hint(BUTTON, BUTTON).applyTo(button);
  }
}
