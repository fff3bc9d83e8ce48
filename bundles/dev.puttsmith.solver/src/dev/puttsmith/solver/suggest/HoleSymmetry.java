package dev.puttsmith.solver.suggest;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The mirrors and the half turn under which a hole is the same, and edits that keep it so. */
final class HoleSymmetry {
  private static final List<Orientation> KINDS =
      List.of(Orientation.MIRRORED, Orientation.MIRRORED_HALF, Orientation.HALF);

  private final List<Orientation> held;

  HoleSymmetry(Hole hole) {
    held = KINDS.stream().filter(kind -> holds(kind, hole)).toList();
  }

  boolean isKeptBy(Hole hole) {
    return held.stream().allMatch(kind -> holds(kind, hole));
  }

  /** With a tile in a cell, and in its images. */
  Hole paint(Hole hole, Cell cell, Tile tile) {
    TileMap map = hole.map();
    for (Orientation kind : held) {
      map = painted(map, kind.of(cell, map), kind.of(tile));
    }
    return hole.withMap(painted(map, cell, tile));
  }

  /** With one more device, and its images. */
  Hole add(Hole hole, Device device) {
    Map<String, Device> added = new LinkedHashMap<>();
    added.put(outlineOf(device, hole), device);
    held.stream()
        .map(kind -> kind.of(device, hole.map()))
        .forEach(image -> added.putIfAbsent(outlineOf(image, hole), image));
    return hole.withDevices(
        Stream.concat(hole.devices().stream(), added.values().stream()).toList());
  }

  /** With a device and its images changed, or gone. A change learns how its image lies. */
  Hole change(Hole hole, Device device, BiFunction<Device, Orientation, Optional<Device>> change) {
    Map<String, Orientation> images = new HashMap<>();
    held.forEach(kind -> images.put(outlineOf(kind.of(device, hole.map()), hole), kind));
    images.put(outlineOf(device, hole), Orientation.AS_DRAWN);
    return hole.withDevices(
        hole.devices().stream()
            .flatMap(
                each ->
                    Optional.ofNullable(images.get(outlineOf(each, hole)))
                        .map(kind -> change.apply(each, kind))
                        .orElse(Optional.of(each))
                        .stream())
            .toList());
  }

  static TileMap painted(TileMap map, Cell cell, Tile tile) {
    List<String> rows = new ArrayList<>(map.rows());
    int[] glyphs = rows.get(cell.row()).codePoints().toArray();
    glyphs[cell.column()] = tile.glyph();
    rows.set(cell.row(), new String(glyphs, 0, glyphs.length));
    return map.withRows(rows);
  }

  /**
   * Tee and cup may change places, and so may the ends of a portal. A plain field is symmetric only
   * from side to side.
   */
  private static boolean holds(Orientation kind, Hole hole) {
    Hole image = kind.of(hole);
    return hole.map().height() > 0
        && groundOf(image).equals(groundOf(hole))
        && outlinesOf(image).equals(outlinesOf(hole))
        && (kind == Orientation.MIRRORED || !isPlain(hole) || image.tees().equals(hole.tees()));
  }

  private static boolean isPlain(Hole hole) {
    return hole.devices().isEmpty() && hole.map().toString().matches("[.SH\n]*");
  }

  private static String groundOf(Hole hole) {
    return hole.map().toString().replace('H', 'S').replace('p', 'P').replace('q', 'Q');
  }

  private static List<String> outlinesOf(Hole hole) {
    return hole.obstacles().stream().map(device -> outlineOf(device, hole)).sorted().toList();
  }

  private static String outlineOf(Device device, Hole hole) {
    return device.keyword()
        + device.footprintOn(hole).parts().stream()
            .flatMap(part -> part.corners().stream())
            .map(corner -> Math.round(100 * corner.x()) + "," + Math.round(100 * corner.y()))
            .distinct()
            .sorted()
            .toList();
  }
}
