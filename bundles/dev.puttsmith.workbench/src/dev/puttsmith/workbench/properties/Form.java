package dev.puttsmith.workbench.properties;

import dev.puttsmith.dsl.Bounds;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.plan.editing.Area;
import dev.puttsmith.workbench.plan.editing.Easel;
import dev.puttsmith.workbench.plan.editing.Resizing;
import dev.puttsmith.workbench.session.Pick;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** What can be set for the selection: a device, some cells, or else the hole. */
record Form(String heading, List<Entry> entries) {
  private static final Bounds SIDE = new Bounds(1, TileMap.LONGEST_SIDE, true);

  static Form of(Hole hole, Pick pick) {
    if (pick.device().isPresent()) {
      int index = pick.device().getAsInt();
      return hole.devices()
          .get(index)
          .accept(
              new Device.Visitor<Form>() {
                @Override
                public Form gate(Gate gate) {
                  return GateForm.of(hole, index, gate);
                }
              });
    }
    return pick.cells().isEmpty() ? ofHole(hole) : ofCells(hole, pick.cells());
  }

  /** The entries without their values: forms that agree in it can share their widgets. */
  List<Object> shape() {
    return entries.stream().<Object>map(entry -> List.of(entry.label(), entry.options())).toList();
  }

  private static Form ofHole(Hole hole) {
    int width = hole.map().width();
    int height = hole.map().height();
    return new Form(
        "Hole " + hole.name() + " · " + hole.physics().name() + " physics",
        List.of(
            Entry.text(
                "Title",
                "What players see; the hole's name if left empty",
                hole.title(),
                title -> hole.withTitle(title.isBlank() ? hole.name() : title)),
            Entry.text("Hint", "A tip for the player; may be empty", hole.hint(), hole::withHint),
            Entry.number(
                    "Par",
                    "",
                    "Strokes",
                    Bounds.PAR,
                    hole.par().orElse(0),
                    par -> hole.withPar(OptionalInt.of((int) par)))
                .optional(
                    hole.par().isPresent(),
                    "empty for the suggested par",
                    hole.withPar(OptionalInt.empty())),
            Entry.number(
                "Tile", "m", "A tile's side", Bounds.TILE, hole.tileMetres(), hole::withTileMetres),
            Entry.number(
                "Width",
                "tiles",
                "Changes the right edge",
                SIDE,
                width,
                columns -> Resizing.to(hole, new Area(0, 0, (int) columns, Math.max(1, height)))),
            Entry.number(
                "Height",
                "tiles",
                "Changes the bottom edge",
                SIDE,
                height,
                rows -> Resizing.to(hole, new Area(0, 0, Math.max(1, width), (int) rows)))));
  }

  private static Form ofCells(Hole hole, List<Cell> cells) {
    boolean one = cells.size() == 1;
    List<Tile> tiles = Arrays.stream(Tile.values()).filter(tile -> one || !tile.unique()).toList();
    int[] glyphs = cells.stream().mapToInt(hole.map()::glyphAt).distinct().toArray();
    Optional<Tile> common = Tile.of(glyphs[0]).filter(any -> glyphs.length == 1);
    return new Form(
        one ? "Cell " + cells.get(0) : cells.size() + " cells",
        List.of(
            Entry.choice(
                "Tile",
                common.map(Tile::description).orElse("Choose a tile to paint the selection"),
                common.map(Form::nameOf).orElse(""),
                tiles.stream().map(Form::nameOf).toList(),
                chosen -> {
                  Easel easel = new Easel(hole.map());
                  cells.forEach(cell -> easel.paint(cell, tiles.get(chosen)));
                  return hole.withMap(easel.map());
                })));
  }

  private static String nameOf(Tile tile) {
    return tile.label() + "  " + tile.glyph();
  }
}
