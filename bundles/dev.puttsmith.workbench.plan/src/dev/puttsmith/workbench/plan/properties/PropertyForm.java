package dev.puttsmith.workbench.plan.properties;

import dev.puttsmith.dsl.NumberBounds;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.workbench.core.HolePick;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.DeviceOperations;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.MapEditBuffer;
import dev.puttsmith.workbench.plan.editing.MapResizer;
import dev.puttsmith.workbench.plan.editing.TileSwatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What can be set for the selection: a device, a landmark, some cells, or else the hole or the
 * piece.
 */
record PropertyForm(String heading, List<FormEntry> entries) {
  private static final NumberBounds SIDE = new NumberBounds(1, TileMap.LONGEST_SIDE, true);

  static PropertyForm of(Hole hole, Optional<Piece> piece, HolePick pick) {
    PropertyForm form;
    if (!pick.devices().isEmpty()) {
      form =
          pick.devices().size() > 1
              ? GroupForm.of(hole, pick.devices())
              : DeviceForm.of(hole, pick.devices().get(0));
    } else if (pick.landmark().isPresent()) {
      form = new LandForm(hole, pick.landmark().get()).form();
    } else if (pick.cells().isEmpty()) {
      form =
          piece
              .map(PieceForm::of)
              .orElseGet(() -> ofHole(hole))
              .with(
                  PropertyEntries.of(
                      hole.properties(),
                      Set.of(),
                      properties -> to(hole.withProperties(properties))));
    } else {
      form = ofCells(hole, pick.cells());
    }
    return new PropertyForm(
        form.heading,
        form.entries.stream().map(entry -> entry.takingSuffixes(hole.tileMetres())).toList());
  }

  /** With more entries after its own. */
  PropertyForm with(List<FormEntry> more) {
    return new PropertyForm(heading, Stream.concat(entries.stream(), more.stream()).toList());
  }

  static FormEntry titleOf(Hole hole) {
    return FormEntry.text(
        "Title",
        "What people see; its name if left empty",
        hole.title(),
        title -> to(hole.withTitle(title.isBlank() ? hole.name() : title)));
  }

  /** The undo step is named after the entry. */
  static EditDraft to(Hole wanted) {
    return EditDraft.of("", wanted);
  }

  private static PropertyForm ofHole(Hole hole) {
    List<FormEntry> entries =
        new ArrayList<>(
            List.of(
                titleOf(hole),
                FormEntry.text(
                    "Hint",
                    "A tip for the player; may be empty",
                    hole.hint(),
                    hint -> to(hole.withHint(hint))),
                FormEntry.number(
                        "Par",
                        "",
                        "Strokes",
                        NumberBounds.PAR,
                        hole.par().orElse(0),
                        par -> to(hole.withPar(OptionalInt.of((int) par))))
                    .optional(
                        hole.par().isPresent(),
                        "empty for the suggested par",
                        to(hole.withPar(OptionalInt.empty())))));
    if (hole.map().height() > 0 || !DeviceOperations.isUnconfined(hole)) {
      entries.addAll(ofMap(hole));
    }
    return new PropertyForm(
        "Hole " + hole.name() + " · " + hole.physics().name() + " physics", entries);
  }

  private static List<FormEntry> ofMap(Hole hole) {
    int width = hole.map().width();
    int height = hole.map().height();
    return List.of(
        FormEntry.number(
            "Tile",
            "m",
            "A tile's side",
            NumberBounds.TILE,
            hole.tileMetres(),
            side -> to(hole.withTileMetres(side))),
        FormEntry.number(
            "Width",
            "tiles",
            "Changes the right edge",
            SIDE,
            width,
            columns ->
                to(MapResizer.to(hole, new CellArea(0, 0, (int) columns, Math.max(1, height))))),
        FormEntry.number(
            "Height",
            "tiles",
            "Changes the bottom edge",
            SIDE,
            height,
            rows -> to(MapResizer.to(hole, new CellArea(0, 0, Math.max(1, width), (int) rows)))));
  }

  private static PropertyForm ofCells(Hole hole, List<Cell> cells) {
    boolean one = cells.size() == 1;
    TileMap map = hole.map();
    List<TileSwatch> tiles =
        Stream.concat(TileSwatch.builtInOf(map).stream(), TileSwatch.ownOf(map).stream())
            .filter(tile -> tile.hasGlyph() && (one || !tile.unique()))
            .toList();
    int[] glyphs = cells.stream().mapToInt(map::glyphAt).distinct().toArray();
    Optional<TileSwatch> common = TileSwatch.of(glyphs[0], map).filter(any -> glyphs.length == 1);
    return new PropertyForm(
        one ? "Cell " + cells.get(0) : cells.size() + " cells",
        List.of(
            FormEntry.choice(
                "Tile",
                common.map(TileSwatch::description).orElse("Choose a tile to paint the selection"),
                common.map(PropertyForm::nameOf).orElse(""),
                tiles.stream().map(PropertyForm::nameOf).toList(),
                chosen -> {
                  MapEditBuffer buffer = new MapEditBuffer(map);
                  cells.forEach(cell -> buffer.paint(cell, tiles.get(chosen)));
                  return to(hole.withMap(buffer.map()));
                })));
  }

  private static String nameOf(TileSwatch tile) {
    return tile.label() + "  " + tile.key();
  }
}
