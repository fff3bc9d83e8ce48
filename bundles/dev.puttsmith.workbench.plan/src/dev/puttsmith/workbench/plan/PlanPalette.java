package dev.puttsmith.workbench.plan;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.workbench.plan.editing.DeviceStamp;
import dev.puttsmith.workbench.plan.editing.LandOperations;
import dev.puttsmith.workbench.plan.editing.TileSwatch;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import dev.puttsmith.workbench.plan.hole.HoleViewer;
import dev.puttsmith.workbench.plan.hole.PlanEditContext;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.DeviceIcon;
import dev.puttsmith.workbench.widgets.drawing.SectionIcon;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import dev.puttsmith.workbench.widgets.drawing.TileImageCache;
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
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/**
 * The tiles, sections and devices beside the map, with those that are in scope in the shown hole's
 * file.
 */
final class PlanPalette {
  private static final int COLUMNS = 4;
  private static final int PICTURE = 22;
  private static final int BUTTON = PICTURE + 4;
  private static final int MARGIN = 3;
  private static final Color PAPER = TileColours.colour(0xe9ecef);

  /** All that the buttons are made from. */
  private record Contents(
      List<TileSwatch> builtIn,
      List<OwnTile> own,
      List<Preset> presets,
      boolean lanes,
      Theme theme) {}

  private final HoleViewer viewer;
  private final PlanEditContext context;
  private final UiTheme look;
  private final Font font;
  private final ScrolledComposite scroller;
  private TileImageCache pictures = new TileImageCache(PICTURE, PAPER, Theme.TOY);
  private Contents contents;

  PlanPalette(Composite side, HoleViewer viewer, UiTheme look, Font font) {
    this.viewer = viewer;
    this.look = look;
    this.font = font;
    context = viewer.context();
    GridLayoutFactory.fillDefaults().applyTo(side);
    scroller = new ScrolledComposite(side, SWT.V_SCROLL);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(COLUMNS * BUTTON + 2 * MARGIN, 1)
        .applyTo(scroller);
    scroller.addListener(SWT.Dispose, event -> pictures.close());
    UiBinding.bind(scroller, this::contents, this::show);
  }

  private Contents contents() {
    // Without a map, tiles are for areas.
    boolean tiles = context.hasMap() || !context.isUnconfined();
    return new Contents(
        TileSwatch.builtInOf(context.map()).stream()
            .filter(tile -> tiles || tile.area(context.map()).isPresent())
            .toList(),
        context.map().ownTiles(),
        context.presets(),
        context.hasLanes(),
        context.hole().theme());
  }

  private void show(Contents next) {
    if (next.equals(contents)) {
      return;
    }
    contents = next;
    Optional.ofNullable(scroller.getContent()).ifPresent(Control::dispose);
    pictures.close();
    pictures = new TileImageCache(PICTURE, PAPER, next.theme());
    Composite list = new Composite(scroller, SWT.NONE);
    GridLayoutFactory.fillDefaults()
        .numColumns(COLUMNS)
        .margins(MARGIN, 0)
        .spacing(0, 0)
        .applyTo(list);
    UiBinding.bind(list, () -> look.colour(UiTheme.Role.PANEL), list::setBackground);
    section(
        list,
        "Tiles",
        next.builtIn().stream().sorted(Comparator.comparing(PlanPalette::familyOf)).toList(),
        this::add);
    section(
        list,
        "Own tiles",
        next.own().isEmpty() ? List.of() : TileSwatch.ownOf(context.map()),
        this::add);
    section(
        list,
        "Sections",
        next.lanes() ? List.of(SectionKind.values()) : List.<SectionKind>of(),
        this::add);
    section(list, "Devices", DeviceStamp.builtIn(), this::add);
    section(list, "Presets", next.presets().stream().map(DeviceStamp::of).toList(), this::add);
    scroller.setContent(list);
    scroller.setMinHeight(list.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
  }

  /** Banks, ramps and portals come in fours, so each family gets a row of its own. */
  private static int familyOf(TileSwatch swatch) {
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
      UiBinding.bind(heading, () -> look.colour(UiTheme.Role.PANEL), heading::setBackground);
      heading.addPaintListener(
          event -> {
            event.gc.setForeground(look.colour(UiTheme.Role.FAINT_INK));
            event.gc.drawString(name, 2, 2, true);
          });
      things.forEach(thing -> add.accept(list, thing));
    }
  }

  private void add(Composite list, TileSwatch tile) {
    Image picture = pictures.of(tile.glyph(), context.map(), new Cell(0, 0));
    button(
        list,
        tile.label() + " (" + tile.key() + ")\n" + tile.description(),
        () -> new PaletteButton.Appearance(picture, "", context.palette().paints(tile), true),
        () -> context.updatePalette(palette -> palette.with(tile)));
  }

  /** Presets of one kind look much alike, so each wears its initial. */
  private void add(Composite list, DeviceStamp stamp) {
    Image picture = DeviceIcon.of(stamp.device(), PICTURE, pictures.theme());
    list.addListener(SWT.Dispose, event -> picture.dispose());
    String initial = stamp.preset().map(name -> Character.toString(name.codePointAt(0))).orElse("");
    button(
        list,
        stamp.label() + "\n" + stamp.description(),
        () -> new PaletteButton.Appearance(picture, initial, context.palette().places(stamp), true),
        () -> context.updatePalette(palette -> palette.with(stamp)));
  }

  /** A section is not taken in hand: a click adds it to the lane. */
  private void add(Composite list, SectionKind kind) {
    Image picture = SectionIcon.of(kind, PICTURE, pictures.theme());
    list.addListener(SWT.Dispose, event -> picture.dispose());
    button(
        list,
        "Add " + kind.keyword() + "\n" + kind.description(),
        () -> new PaletteButton.Appearance(picture, "", false, context.isEditable()),
        () -> {
          context.takeUp(ToolKind.SELECT);
          viewer.edit(
              operations ->
                  Optional.of(
                      new LandOperations(operations.hole()).adding(kind, operations.choice())));
        });
  }

  private void button(
      Composite list, String tip, Supplier<PaletteButton.Appearance> face, Runnable deed) {
    Control button = new PaletteButton(list, viewer, look, tip, face, deed).control();
    button.setFont(font);
    GridDataFactory.swtDefaults().hint(BUTTON, BUTTON).applyTo(button);
  }
}
