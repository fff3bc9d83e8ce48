package dev.puttsmith.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Draws each line as one solid bar, a square for each character, and remembers the lines. */
public final class BarTypeface implements Typeface {
  public final List<String> drawn = new ArrayList<>();

  @Override
  public double widthOf(String line) {
    return line.length();
  }

  @Override
  public byte[] draw(String line, double size, double baseline, int width, int height) {
    drawn.add(line);
    byte[] ink = new byte[width * height];
    int half = (int) (size * line.length() / 2);
    for (int row = (int) (baseline - 0.85 * size); row < baseline + 0.15 * size; row++) {
      Arrays.fill(ink, row * width + width / 2 - half, row * width + width / 2 + half, (byte) 255);
    }
    return ink;
  }
}
