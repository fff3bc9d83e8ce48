package dev.puttsmith.mesh;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Cup;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Mound;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.LaneSlab;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The model of a hole that is being edited. It has the triangles of {@link HoleModel#of} and marks
 * for its entities, but its map is meshed in square chunks, and it shares every chunk, the lanes
 * and the garden with the model before the edit unless the edit reaches them. A renderer knows a
 * shared {@link Mesh} by its identity, and need not upload it again.
 */
public final class ChunkedHoleModel {
  private static final int CHUNK_SIDE = 16;

  /** A rail's mitre depends on the next rail, and that on the void beyond its own cell. */
  private static final int RAIL_REACH = 2;

  /** All that a chunk depends on, other than the cells in and around it. */
  private record Basis(
      CellRectangle extent,
      List<OwnTile> ownTiles,
      List<Slope> slopes,
      List<LaneSlab> slabs,
      List<Device> ground,
      PhysicsProfile physics,
      double tileMetres,
      double lawnLevel,
      Theme theme) {
    static Basis of(HoleDimensions dimensions) {
      Hole hole = dimensions.hole();
      return new Basis(
          CellRectangle.of(hole.map()),
          hole.map().ownTiles(),
          hole.land().slopes(),
          dimensions.levels().fairway().slabs(),
          hole.devices().stream()
              .filter(
                  device ->
                      device instanceof Area || device instanceof Mound || device instanceof Cup)
              .toList(),
          hole.physics(),
          hole.tileMetres(),
          dimensions.lawnLevel(),
          hole.theme());
    }
  }

  private final HoleDimensions dimensions;

  /** By the column and row of the chunk among the others. */
  private final Map<Cell, List<ModelPart>> chunks = new HashMap<>();

  private final List<ModelPart> lanes;
  private final HoleSurroundings surroundings;
  private final HoleModel model;

  /** The earlier model may be of any hole; the result never depends on it. */
  public ChunkedHoleModel(Hole hole, Typeface typeface, Optional<ChunkedHoleModel> earlier) {
    dimensions = new HoleDimensions(hole);
    Optional<ChunkedHoleModel> base =
        earlier.filter(other -> Basis.of(other.dimensions).equals(Basis.of(dimensions)));
    List<Cell> changed =
        base.map(other -> hole.map().cellsChangedSince(other.map())).orElse(List.of());
    base.ifPresent(other -> chunks.putAll(other.chunks));
    changed.forEach(this::dropChunksAround);

    Optional<ChunkedHoleModel> sameOutline =
        base.filter(other -> hasLandOf(other) && hasOutlineOf(other, changed));
    lanes = sameOutline.map(other -> other.lanes).orElseGet(() -> builder().lanes().parts());
    surroundings =
        sameOutline.map(other -> other.surroundings).orElseGet(() -> surroundingsOf(typeface));

    List<ModelPart> parts = new ArrayList<>();
    for (Cell chunk : chunksOver(CellRectangle.of(map())).cells()) {
      parts.addAll(chunks.computeIfAbsent(chunk, this::buildChunk));
    }
    HoleModelBuilder devices = builder().devices().entities();
    parts.addAll(lanes);
    parts.addAll(devices.parts());
    model = devices.model(parts, surroundings);
  }

  /** Each chunk has parts of the same names as the next, so it is not for export. */
  public HoleModel model() {
    return model;
  }

  private void dropChunksAround(Cell cell) {
    int cupReach = (int) (dimensions.get(PhysicsConstant.CUP_RADIUS) / dimensions.tile()) + 1;
    CellRectangle reached = new CellRectangle(cell, cell).grown(Math.max(RAIL_REACH, cupReach));
    chunksOver(reached).cells().forEach(chunks::remove);
  }

  private List<ModelPart> buildChunk(Cell chunk) {
    Cell first = new Cell(chunk.column() * CHUNK_SIDE, chunk.row() * CHUNK_SIDE);
    Cell last = new Cell(first.column() + CHUNK_SIDE - 1, first.row() + CHUNK_SIDE - 1);
    return builder().tiles(new CellRectangle(first, last)).parts();
  }

  private HoleSurroundings surroundingsOf(Typeface typeface) {
    HoleModelBuilder builder = builder();
    HoleSurroundings garden = builder.surroundings(typeface);
    List<ModelPart> parts = builder.parts();
    parts.addAll(garden.parts());
    return new HoleSurroundings(parts, garden.bounds());
  }

  private boolean hasLandOf(ChunkedHoleModel other) {
    return dimensions.hole().land().equals(other.dimensions.hole().land())
        && dimensions.levels().fairway().equals(other.dimensions.levels().fairway());
  }

  /**
   * Of a map, lanes and gardens see only its void, its tee and its cup. Rails along areas see all.
   */
  private boolean hasOutlineOf(ChunkedHoleModel other, List<Cell> changed) {
    List<Tile> seen = List.of(Tile.VOID, Tile.TEE, Tile.CUP);
    return changed.isEmpty()
        || !dimensions.hasOwnOutline()
            && changed.stream()
                .noneMatch(
                    cell ->
                        seen.contains(map().tileAt(cell))
                            || seen.contains(other.map().tileAt(cell)));
  }

  private TileMap map() {
    return dimensions.hole().map();
  }

  private HoleModelBuilder builder() {
    return new HoleModelBuilder(dimensions);
  }

  private static CellRectangle chunksOver(CellRectangle cells) {
    return new CellRectangle(chunkOf(cells.first()), chunkOf(cells.last()));
  }

  private static Cell chunkOf(Cell cell) {
    return new Cell(
        Math.floorDiv(cell.column(), CHUNK_SIDE), Math.floorDiv(cell.row(), CHUNK_SIDE));
  }
}
