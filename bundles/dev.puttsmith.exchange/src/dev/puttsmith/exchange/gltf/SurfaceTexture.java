package dev.puttsmith.exchange.gltf;

import dev.puttsmith.drawing.Rgba;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.mesh.MeshRandom;
import dev.puttsmith.mesh.SurfaceNames;
import dev.puttsmith.mesh.Vector3;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * A generated texture of a real material, a metre square, which joins itself on every side. Its
 * colour only shades that of the vertices, so themes still count.
 */
enum SurfaceTexture {
  TURF(
      0.002,
      0.8,
      (x, y) ->
          0.55 * noise(x, y, 190, 190) + 0.3 * noise(x, y, 70, 70) + 0.15 * noise(x, y, 5, 5)),
  STONE(
      0.012,
      0.75,
      (x, y) ->
          0.38 * noise(x, y, 9, 9)
              + 0.27 * noise(x, y, 23, 31)
              + 0.2 * noise(x, y, 61, 67)
              + 0.15 * noise(x, y, 170, 170)),
  TIMBER(
      0.003,
      0.6,
      (x, y) -> 0.5 * noise(x, y, 3, 70) + 0.3 * noise(x, y, 9, 190) + 0.2 * noise(x, y, 6, 11)),
  GRAVEL(0.008, 0.8, (x, y) -> pebbles(x, y, 64)),
  WATER(
      0.006,
      0.03,
      (x, y) -> 0.6 * noise(x, y, 7, 9) + 0.3 * noise(x, y, 17, 19) + 0.1 * noise(x, y, 41, 37)),
  GLASS(0.0006, 0.03, (x, y) -> 0.7 * noise(x, y, 4, 4) + 0.3 * noise(x, y, 13, 13));

  private static final int SIDE = 512;

  private final double relief;
  private final double roughness;
  private final DoubleBinaryOperator height;

  /** Its relief is the metres from a height of 0 to one of 1. */
  SurfaceTexture(double relief, double roughness, DoubleBinaryOperator height) {
    this.relief = relief;
    this.roughness = roughness;
    this.height = height;
  }

  /** That which suits the surface of this name. */
  static Optional<SurfaceTexture> of(String surface) {
    return Optional.ofNullable(
        switch (surface) {
          case SurfaceNames.TURF, SurfaceNames.LAWN -> TURF;
          case SurfaceNames.STONE -> STONE;
          case SurfaceNames.TIMBER, "rail", "deck" -> TIMBER;
          case SurfaceNames.GRAVEL, SurfaceNames.SOIL -> GRAVEL;
          case SurfaceNames.WATER -> WATER;
          case SurfaceNames.GLASS -> GLASS;
          default -> null;
        });
  }

  /** JPEG files of its colour, its normals, and its roughness in green. */
  List<byte[]> files() {
    double[] heights = new double[SIDE * SIDE];
    Arrays.setAll(
        heights, i -> height.applyAsDouble((double) (i % SIDE) / SIDE, (double) (i / SIDE) / SIDE));
    double contrast = roughness < 0.1 ? 0.1 : 0.8;
    return List.of(
        jpeg(
            i -> {
              double shade = 0.9 + contrast * (heights[i] - 0.55);
              return rgb(
                  shade,
                  shade - 0.02 * contrast * heights[i],
                  shade - 0.08 * contrast * heights[i]);
            }),
        jpeg(
            i -> {
              int row = i - i % SIDE;
              Vector3 normal =
                  new Vector3(
                          heights[row + (i + SIDE - 1) % SIDE] - heights[row + (i + 1) % SIDE],
                          heights[(i + SIDE) % heights.length]
                              - heights[(i + heights.length - SIDE) % heights.length],
                          2 / (SIDE * relief))
                      .unit();
              return rgb(0.5 + normal.x() / 2, 0.5 + normal.y() / 2, 0.5 + normal.z() / 2);
            }),
        jpeg(i -> rgb(1, roughness + 0.3 * contrast * (1 - heights[i]), 0)));
  }

  private static byte[] jpeg(IntUnaryOperator pixel) {
    // Otherwise Java 2D connects to the display, and on macOS takes the thread that SWT needs.
    System.setProperty("java.awt.headless", "true");
    BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, SIDE, SIDE, IntStream.range(0, SIDE * SIDE).map(pixel).toArray(), 0, SIDE);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ImageOutputStream output = new MemoryCacheImageOutputStream(file)) {
      ImageIO.write(image, "jpeg", output);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return file.toByteArray();
  }

  private static int rgb(double red, double green, double blue) {
    return Rgba.of(255 * red, 255 * green, 255 * blue).rgb();
  }

  /** From 0 to 1, with so many blotches across and down. */
  private static double noise(double x, double y, int across, int down) {
    int column = (int) (x * across);
    int row = (int) (y * down);
    double right = FeatureRegion.eased(x * across - column);
    double below = FeatureRegion.eased(y * down - row);
    double sum = 0;
    for (int corner = 0; corner < 4; corner++) {
      sum +=
          (corner % 2 == 0 ? 1 - right : right)
              * (corner < 2 ? 1 - below : below)
              * dice((column + corner % 2) % across, (row + corner / 2) % down, across)
                  .between(0, 1);
    }
    return sum;
  }

  /** A dome of its own size in each of so many squares each way. */
  private static double pebbles(double x, double y, int count) {
    double highest = 0.1;
    for (int near = 0; near < 9; near++) {
      int column = (int) (x * count) + near % 3 - 1;
      int row = (int) (y * count) + near / 3 - 1;
      MeshRandom dice = dice(Math.floorMod(column, count), Math.floorMod(row, count), count);
      double across = column + dice.between(0, 1) - x * count;
      double down = row + dice.between(0, 1) - y * count;
      highest =
          Math.max(
              highest,
              dice.between(0.45, 1)
                  * Math.sqrt(Math.max(0, 1 - 2 * (across * across + down * down))));
    }
    return highest;
  }

  private static MeshRandom dice(int column, int row, int salt) {
    return new MeshRandom(7919 * column + 104_729 * row + 15_485_863 * salt);
  }
}
