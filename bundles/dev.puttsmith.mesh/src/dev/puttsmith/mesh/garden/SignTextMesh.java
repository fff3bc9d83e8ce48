package dev.puttsmith.mesh.garden;

import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.MeshBuilder;
import dev.puttsmith.mesh.Typeface;
import dev.puttsmith.mesh.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** The text of a sign: in the {@link StrokeFont} if that has all of it, and else in a typeface. */
final class SignTextMesh {
  /** A typeface's font size, where the distance from one line to the next is 1. */
  private static final double FONT_SIZE = 0.75;

  /** Across the whole sign. So many are finer than a renderer shows. */
  private static final int PIXELS = 800;

  private static final int MOST_IN_A_LINE = 80;

  /** Lines of text, and the distance from each to the next. */
  private record Paragraph(List<String> lines, double leading) {
    double middleOf(int row) {
      return leading * (row - (lines.size() - 1) / 2.0);
    }
  }

  private SignTextMesh() {}

  /** Lays a text flat round the origin, wrapped and as large as fits. */
  static void write(
      MeshBuilder meshBuilder,
      String text,
      Typeface typeface,
      double width,
      double height,
      Colour colour) {
    String written = text.replace('\t', ' ').replace("\r", "").trim();
    String capitals = written.toUpperCase(Locale.ROOT);
    boolean stroked =
        capitals.chars().allMatch(each -> each == '\n' || StrokeFont.has((char) each));
    Paragraph paragraph =
        stroked
            ? fitted(capitals, line -> StrokeFont.PITCH * line.length(), width, height)
            : fitted(written, line -> FONT_SIZE * typeface.widthOf(line), width, height);
    for (int row = 0; row < paragraph.lines().size(); row++) {
      String line = paragraph.lines().get(row);
      if (stroked) {
        StrokeFont.write(meshBuilder, line, paragraph.middleOf(row), paragraph.leading(), colour);
      } else {
        double pixel = width / PIXELS;
        double size = FONT_SIZE * paragraph.leading() / pixel;
        // Marks and tails may reach well beyond a line, and slanted letters beyond its ends.
        int rows = 2 * (int) Math.ceil(size);
        int columns = PIXELS + PIXELS / 10;
        byte[] ink = typeface.draw(line, size, rows / 2 + 0.35 * size, columns, rows);
        Vector3 corner =
            new Vector3(-pixel * columns / 2, 0, paragraph.middleOf(row) - pixel * rows / 2);
        trace(meshBuilder, ink, columns, corner, pixel, colour);
      }
    }
  }

  private static Paragraph fitted(
      String text, ToDoubleFunction<String> widthOf, double width, double height) {
    Paragraph best = new Paragraph(List.of(), 0);
    List<String> before = List.of();
    for (int most = 1; most <= Math.min(MOST_IN_A_LINE, text.length()); most++) {
      List<String> lines = wrapped(text, most);
      if (!lines.equals(before)) {
        double widest = lines.stream().mapToDouble(widthOf).max().orElse(0);
        double leading = Math.min(width / widest, height / lines.size());
        best = leading > best.leading() ? new Paragraph(lines, leading) : best;
      }
      before = lines;
    }
    return best;
  }

  /** A line may end at a space, or before a Chinese character, since that script has no spaces. */
  private static List<String> wrapped(String text, int most) {
    List<String> lines = new ArrayList<>();
    int start = 0;
    int gap = 0;
    for (int i = 0; i <= text.length(); i++) {
      char next = i < text.length() ? text.charAt(i) : '\n';
      if (next == ' ' || next == '\n' || next >= '\u4e00' && next <= '\u9fff') {
        if (i - start > most && gap > start) {
          lines.add(text.substring(start, gap).trim());
          start = text.charAt(gap) == ' ' ? gap + 1 : gap;
        }
        gap = i;
      }
      if (next == '\n') {
        lines.add(text.substring(Math.min(start, i), i).trim());
        start = i + 1;
      }
    }
    return lines;
  }

  /** A rectangle for each run of covered pixels, as far down as the run stays the same. */
  private static void trace(
      MeshBuilder meshBuilder,
      byte[] ink,
      int columns,
      Vector3 corner,
      double pixel,
      Colour colour) {
    for (int first = 0; first < ink.length; first++) {
      int length = runAt(ink, first, columns);
      if (length > 0) {
        int rows = 0;
        for (int at = first; at < ink.length && runAt(ink, at, columns) == length; at += columns) {
          Arrays.fill(ink, at, at + length, (byte) 0);
          rows++;
        }
        Vector3 top = corner.plus(new Vector3(first % columns, 0, first / columns).times(pixel));
        Vector3 across = Vector3.RIGHT.times(length * pixel);
        Vector3 down = Vector3.NEAR.times(rows * pixel);
        meshBuilder.face(
            colour, top, top.plus(down), top.plus(down).plus(across), top.plus(across));
      }
    }
  }

  private static int runAt(byte[] ink, int first, int columns) {
    int length = 0;
    while (first % columns + length < columns && (ink[first + length] & 0xff) > 127) {
      length++;
    }
    return length;
  }
}
