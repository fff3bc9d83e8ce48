package dev.puttsmith.exchange.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says what the tiles of a foreign tileset are: the file that is given with {@code --tiles}. */
final class TiledTileMapping {
  static final TiledTileMapping NONE = new TiledTileMapping(List.of());

  /** Stands for a tile that is only decoration. */
  static final String IGNORE = "ignore";

  private static final Pattern LINE =
      Pattern.compile("(?:(.+):\\s*)?(\\d{1,9})(?:-(\\d{1,9}))?\\s+(\\S+)");

  private record Entry(String tileset, int first, int last, String meaning) {}

  private final List<Entry> entries;

  private TiledTileMapping(List<Entry> entries) {
    this.entries = entries;
  }

  static TiledTileMapping read(Path file, String text) {
    List<Entry> entries = new ArrayList<>();
    List<String> lines =
        text.replace('\u00a0', ' ')
            .lines()
            .map(line -> line.replaceFirst("(^|\\s)//.*", "").strip())
            .toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher parts = LINE.matcher(lines.get(i));
      if (parts.matches()) {
        int first = Integer.parseInt(parts.group(2));
        int last = parts.group(3) == null ? first : Integer.parseInt(parts.group(3));
        entries.add(
            new Entry(Objects.toString(parts.group(1), "").strip(), first, last, parts.group(4)));
      } else if (!lines.get(i).isEmpty()) {
        throw new BadMapException(
            file
                + ":"
                + (i + 1)
                + ": Expected a tile's number and what it is, such as '12 water' or 'Dungeon: 3-7 #'");
      }
    }
    return new TiledTileMapping(entries);
  }

  /** The last line that covers a tile counts. */
  Optional<String> meaningOf(String tileset, int id) {
    return entries.stream()
        .filter(entry -> entry.tileset.isEmpty() || entry.tileset.equals(tileset))
        .filter(entry -> entry.first <= id && id <= entry.last)
        .map(Entry::meaning)
        .reduce((earlier, later) -> later);
  }
}
