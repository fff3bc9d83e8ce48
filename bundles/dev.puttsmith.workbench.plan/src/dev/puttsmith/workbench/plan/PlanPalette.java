package dev.puttsmith.workbench.plan;

import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.workbench.plan.editing.DeviceStamp;
import dev.puttsmith.workbench.plan.editing.LandOperations;
import dev.puttsmith.workbench.plan.editing.TileSwatch;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import dev.puttsmith.workbench.plan.hole.HoleViewer;
import dev.puttsmith.workbench.plan.hole.PlanEditContext;
import dev.puttsmith.workbench.plan.viewer.DistinctValue;
import dev.puttsmith.workbench.plan.viewer.PaletteButton;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.DeviceIcon;
import dev.puttsmith.workbench.widgets.drawing.SectionIcon;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import dev.puttsmith.workbench.widgets.drawing.TileImageCache;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/**
 * The tiles, sections and devices beside the map, with those that are in scope in the shown hole's
 * file.
 */
public final class PlanPalette {
  private static final int COLUMNS = 4;

  /** In a part of so many pixels it has twice the columns. */
  private static final int WIDE = 720;

  private static final int PICTURE = 22;
  private static final int BUTTON = PICTURE + 4;
  private static final int MARGIN = 3;
  private static final String EDITING = ". Double-click to change it";
  private static final Color PAPER = TileColours.colour(0xe9ecef);

  /** All that the buttons are made from. */
  private record Contents(
      List<TileSwatch> builtIn,
      List<OwnTile> own,
      List<DeviceStamp> stamps,
      boolean lanes,
      Theme theme,
      int columns) {}

  private final HoleViewer viewer;
  private final PlanEditContext context;
  private final UiTheme look;
  private final Font font;
  private final PaletteAdditions additions;
  private final LayerSwitches layers;
  private final IObservableValue<Integer> columns = new DistinctValue<>(COLUMNS);
  private final ScrolledComposite scroller;
  private TileImageCache pictures = new TileImageCache(PICTURE, PAPER, Theme.TOY);
  private Contents contents;

  PlanPalette(
      Composite side,
      HoleViewer viewer,
      UiTheme look,
      Font font,
      PaletteAdditions additions,
      LayerSwitches layers) {
    this.additions = additions;
    this.layers = layers;
    this.viewer = viewer;
    this.look = look;
    this.font = font;
    context = viewer.context();
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(side);
    scroller = new ScrolledComposite(side, SWT.V_SCROLL);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(COLUMNS * BUTTON + 2 * MARGIN, 1)
        .applyTo(scroller);
    Composite part = side.getParent();
    part.addListener(
        SWT.Resize, event -> columns.setValue(part.getSize().x < WIDE ? COLUMNS : 2 * COLUMNS));
    scroller.addListener(SWT.Dispose, event -> pictures.close());
    UiBinding.bind(scroller, this::contents, this::show);
  }

  private Contents contents() {
    // Without a map, tiles are for areas.
    boolean tiles = context.hasMap() || !context.isUnconfined();
    return new Contents(
        TileSwatch.builtInOf(context.map()).stream()
            .filter(tile -> tiles || tile.area().isPresent())
            .toList(),
        context.map().ownTiles(),
        context.ownStamps(),
        context.hasLanes(),
        context.hole().theme(),
        columns.getValue());
  }

  private void show(Contents next) {
    if (next.equals(contents)) {
      return;
    }
    contents = next;
    int scrolled = scroller.getOrigin().y;
    Optional.ofNullable(scroller.getContent()).ifPresent(Control::dispose);
    pictures.close();
    pictures = new TileImageCache(PICTURE, PAPER, next.theme());
    Composite list = new Composite(scroller, SWT.NONE);
    GridLayoutFactory.fillDefaults()
        .numColumns(next.columns())
        .margins(MARGIN, 0)
        .spacing(0, 0)
        .applyTo(list);
    UiBinding.bind(list, () -> look.colour(UiTheme.Role.PANEL), list::setBackground);
    section(
        list,
        "Tiles",
        next.builtIn().stream().sorted(Comparator.comparing(PlanPalette::familyOf)).toList(),
        this::add);
    heading(list, "Own tiles");
    TileSwatch.ownOf(context.map()).forEach(tile -> add(list, tile));
    plus(list, "New tile", PlanAction.of("", () -> additions.offer("tile")));
    section(
        list,
        "Sections",
        next.lanes() ? List.of(SectionKind.values()) : List.<SectionKind>of(),
        this::add);
    section(list, "Devices", DeviceStamp.builtIn(), this::add);
    Map<Boolean, List<DeviceStamp>> entities =
        next.stamps().stream()
            .collect(Collectors.partitioningBy(stamp -> stamp.device() instanceof Entity));
    heading(list, "Entities");
    entities.get(true).forEach(stamp -> add(list, stamp));
    plus(list, "New entity", PlanAction.of("", () -> additions.offer("entity")));
    heading(list, "Presets");
    entities.get(false).forEach(stamp -> add(list, stamp));
    plus(list, "Save the selected device as a preset", additions.savingPreset());
    heading(list, "Layers");
    layers.fill(list, next.columns(), next.columns() / COLUMNS);
    ((GridData) scroller.getLayoutData()).widthHint = next.columns() * BUTTON + 2 * MARGIN;
    scroller.requestLayout();
    scroller.setContent(list);
    scroller.setMinHeight(list.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
    scroller.setOrigin(0, scrolled);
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
      heading(list, name);
      things.forEach(thing -> add.accept(list, thing));
    }
  }

  private void heading(Composite list, String name) {
    GridDataFactory.fillDefaults()
        .span(contents.columns(), 1)
        .hint(1, FigureUtilities.getFontMetrics(font).getHeight() + 2)
        .applyTo(caption(list, name, font, look));
  }

  /** Unlike a label, it keeps its colours under any style sheet. */
  public static Canvas caption(Composite parent, String words, Font font, UiTheme look) {
    Canvas caption = new Canvas(parent, SWT.NO_FOCUS);
    caption.setFont(font);
    UiBinding.bind(caption, () -> look.colour(UiTheme.Role.PANEL), caption::setBackground);
    caption.addPaintListener(
        event -> {
          event.gc.setForeground(look.colour(UiTheme.Role.FAINT_INK));
          event.gc.drawString(words, 2, 2, true);
        });
    return caption;
  }

  /**
   * Its dialog must not open while the button that the dialog will dispose of is handling a press.
   */
  private void plus(Composite list, String tip, PlanAction action) {
    button(
        list,
        tip,
        () -> new PaletteButton.Appearance(look.icon("add"), "", false, action.canExecute()),
        () -> list.getDisplay().asyncExec(action.deed()));
  }

  private void add(Composite list, TileSwatch tile) {
    Image picture =
        tile.own()
            .map(pictures::of)
            .orElseGet(() -> pictures.of(tile.glyph(), context.map(), new Cell(0, 0)));
    Control button =
        button(
            list,
            tile.label()
                + " ("
                + (tile.hasGlyph() ? tile.key() : "for areas")
                + ")\n"
                + tile.description()
                + tile.own().map(any -> EDITING).orElse(""),
            () -> new PaletteButton.Appearance(picture, "", context.palette().paints(tile), true),
            () -> context.updatePalette(palette -> palette.with(tile)));
    tile.own()
        .ifPresent(
            own ->
                button.addListener(
                    SWT.MouseDoubleClick,
                    event -> additions.edit(Set.of(OutlineNode.Kind.TILE), own.name())));
  }

  /** Presets of one kind look much alike, so each wears its initial. */
  private void add(Composite list, DeviceStamp stamp) {
    Image picture = DeviceIcon.of(stamp.device(), PICTURE, pictures.theme());
    list.addListener(SWT.Dispose, event -> picture.dispose());
    String initial =
        stamp
            .preset()
            .filter(any -> stamp.device() instanceof Gadget)
            .map(name -> Character.toString(name.codePointAt(0)))
            .orElse("");
    Control button =
        button(
            list,
            stamp.label()
                + "\n"
                + stamp.description()
                + stamp.preset().map(any -> EDITING).orElse(""),
            () ->
                new PaletteButton.Appearance(
                    picture, initial, context.palette().places(stamp), true),
            () -> context.updatePalette(palette -> palette.with(stamp)));
    stamp
        .preset()
        .ifPresent(
            name ->
                button.addListener(
                    SWT.MouseDoubleClick,
                    event ->
                        additions.edit(
                            Set.of(OutlineNode.Kind.PRESET, OutlineNode.Kind.ENTITY), name)));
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

  private Control button(
      Composite list, String tip, Supplier<PaletteButton.Appearance> face, Runnable deed) {
    Control button = new PaletteButton(list, viewer, look, tip, face, deed).control();
    button.setFont(font);
    GridDataFactory.swtDefaults().hint(BUTTON, BUTTON).applyTo(button);
    return button;
  }
}
