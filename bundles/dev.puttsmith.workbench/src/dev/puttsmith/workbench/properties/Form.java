package dev.puttsmith.workbench.properties;

import dev.puttsmith.dsl.Bounds;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.workbench.plan.editing.Area;
import dev.puttsmith.workbench.plan.editing.Draft;
import dev.puttsmith.workbench.plan.editing.Easel;
import dev.puttsmith.workbench.plan.editing.Resizing;
import dev.puttsmith.workbench.plan.editing.Swatch;
import dev.puttsmith.workbench.session.Pick;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * What can be set for the selection: a device, a landmark, some cells, or else the hole or the
 * piece.
 */
record Form(String heading, List<Entry> entries) {
  private static final Bounds SIDE = new Bounds(1, TileMap.LONGEST_SIDE, true);

  static Form of(Hole hole, Optional<Piece> piece, Pick pick) {
    if (pick.device().isPresent()) {
      return DeviceForm.of(hole, pick.device().getAsInt());
    }
    if (pick.landmark().isPresent()) {
      return new LandForm(hole, pick.landmark().get()).form();
    }
    return pick.cells().isEmpty()
        ? piece.map(PieceForm::of).orElseGet(() -> ofHole(hole))
        : ofCells(hole, pick.cells());
  }

  /** The entries without their values: forms that agree in it can share their widgets. */
  List<Object> shape() {
    return entries.stream()
        .<Object>map(entry -> List.of(entry.label(), entry.unit(), entry.options()))
        .toList();
  }

  static Entry titleOf(Hole hole) {
    return Entry.text(
        "Title",
        "What people see; its name if left empty",
        hole.title(),
        title -> to(hole.withTitle(title.isBlank() ? hole.name() : title)));
  }

  /** The undo step is named after the entry. */
  static Draft to(Hole wanted) {
    return Draft.of("", wanted);
  }

  private static Form ofHole(Hole hole) {
    List<Entry> entries =
        new ArrayList<>(
            List.of(
                titleOf(hole),
                Entry.text(
                    "Hint",
                    "A tip for the player; may be empty",
                    hole.hint(),
                    hint -> to(hole.withHint(hint))),
                Entry.number(
                        "Par",
                        "",
                        "Strokes",
                        Bounds.PAR,
                        hole.par().orElse(0),
                        par -> to(hole.withPar(OptionalInt.of((int) par))))
                    .optional(
                        hole.par().isPresent(),
                        "empty for the suggested par",
                        to(hole.withPar(OptionalInt.empty())))));
    if (hole.map().height() > 0 || hole.land().lanes().isEmpty()) {
      entries.addAll(ofMap(hole));
    }
    return new Form("Hole " + hole.name() + " · " + hole.physics().name() + " physics", entries);
  }

  private static List<Entry> ofMap(Hole hole) {
    int width = hole.map().width();
    int height = hole.map().height();
    return List.of(
        Entry.number(
            "Tile",
            "m",
            "A tile's side",
            Bounds.TILE,
            hole.tileMetres(),
            side -> to(hole.withTileMetres(side))),
        Entry.number(
            "Width",
            "tiles",
            "Changes the right edge",
            SIDE,
            width,
            columns -> to(Resizing.to(hole, new Area(0, 0, (int) columns, Math.max(1, height))))),
        Entry.number(
            "Height",
            "tiles",
            "Changes the bottom edge",
            SIDE,
            height,
            rows -> to(Resizing.to(hole, new Area(0, 0, Math.max(1, width), (int) rows)))));
  }

  private static Form ofCells(Hole hole, List<Cell> cells) {
    boolean one = cells.size() == 1;
    TileMap map = hole.map();
    List<Swatch> tiles =
        Stream.concat(Swatch.builtInOf(map).stream(), Swatch.ownOf(map).stream())
            .filter(tile -> one || !tile.unique())
            .toList();
    int[] glyphs = cells.stream().mapToInt(map::glyphAt).distinct().toArray();
    Optional<Swatch> common = Swatch.of(glyphs[0], map).filter(any -> glyphs.length == 1);
    return new Form(
        one ? "Cell " + cells.get(0) : cells.size() + " cells",
        List.of(
            Entry.choice(
                "Tile",
                common.map(Swatch::description).orElse("Choose a tile to paint the selection"),
                common.map(Form::nameOf).orElse(""),
                tiles.stream().map(Form::nameOf).toList(),
                chosen -> {
                  Easel easel = new Easel(map);
                  cells.forEach(cell -> easel.paint(cell, tiles.get(chosen)));
                  return to(hole.withMap(easel.map()));
                })));
  }

  private static String nameOf(Swatch tile) {
    return tile.label() + "  " + tile.key();
  }
}
