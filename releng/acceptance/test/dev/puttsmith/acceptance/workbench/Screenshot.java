package dev.puttsmith.acceptance.workbench;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import javax.imageio.ImageIO;

/**
 * The screen at one moment. Colours are 0xRRGGBB, and places are always those of the whole screen.
 *
 * @param pixels row by row, each as wide as the screen
 * @param area the part that is searched
 */
record Screenshot(int[] pixels, int width, Rectangle area) {
  Screenshot(BufferedImage image, Rectangle area) {
    this(
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()),
        image.getWidth(),
        area);
  }

  /** Colours within a tolerance of this one, in each of red, green and blue. */
  static IntPredicate near(int colour, int tolerance) {
    return other ->
        Math.abs((other >> 16) - (colour >> 16)) <= tolerance
            && Math.abs((other >> 8 & 0xff) - (colour >> 8 & 0xff)) <= tolerance
            && Math.abs((other & 0xff) - (colour & 0xff)) <= tolerance;
  }

  static Point middleOf(Rectangle box) {
    return new Point(box.x + box.width / 2, box.y + box.height / 2);
  }

  Screenshot within(Rectangle part) {
    return new Screenshot(pixels, width, area.intersection(part));
  }

  int colourAt(int x, int y) {
    return pixels[y * width + x] & 0xffffff;
  }

  /** The pixels of a colour, row by row. */
  List<Point> find(IntPredicate colour) {
    List<Point> found = new ArrayList<>();
    for (int y = area.y; y < area.y + area.height; y++) {
      for (int x = area.x; x < area.x + area.width; x++) {
        if (colour.test(colourAt(x, y))) {
          found.add(new Point(x, y));
        }
      }
    }
    return found;
  }

  int count(IntPredicate colour) {
    return find(colour).size();
  }

  /** The smallest box around all pixels of a colour. */
  Optional<Rectangle> boundsOf(IntPredicate colour) {
    return find(colour).stream()
        .map(pixel -> new Rectangle(pixel.x, pixel.y, 1, 1))
        .reduce(Rectangle::union);
  }

  /** How many pixels of the area are not as they were in another screenshot. */
  int changedSince(Screenshot earlier) {
    int changed = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
      for (int x = area.x; x < area.x + area.width; x++) {
        changed += colourAt(x, y) == earlier.colourAt(x, y) ? 0 : 1;
      }
    }
    return changed;
  }

  void save(Path png) throws IOException {
    Files.createDirectories(png.getParent());
    BufferedImage image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, area.width, area.height, pixels, area.y * width + area.x, width);
    ImageIO.write(image, "png", png.toFile());
  }
}
