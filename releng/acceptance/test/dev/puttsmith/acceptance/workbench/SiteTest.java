package dev.puttsmith.acceptance.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A site is made from a surveyor's picture with the mouse alone. */
class SiteTest {
  private static final String FILE = "park.golf";
  private static final String TEXT =
      """
      hole Lawn {
        lane {
          straight length 2
          green radius 0.6
        }
      }

      course Park {
        holes Lawn
        site width 10 depth 8 {
          survey "plot.png" at (0, 0) width 10
        }
      }
      """;

  private static final Rectangle SITE = new Rectangle(672, 118, 292, 376);

  /** The plot's pixels across, when the whole site is in view. */
  private static final double FITTED = 188;

  private static final Point SCALE_TOOL = new Point(607, 426);
  private static final Point BOUNDARY_TOOL = new Point(581, 158);
  private static final Point PATH_TOOL = new Point(633, 266);
  private static final IntPredicate PLOT = Screenshot.near(0xe040e0, 70);
  private static final IntPredicate TURF = Screenshot.near(0x4fc45f, 12);

  @RegisterExtension
  static final WorkbenchProcess WORKBENCH =
      WorkbenchProcess.onFile(FILE, TEXT).preparedBy(SiteTest::drawSurvey);

  private final VirtualDesktop desktop = WORKBENCH.desktop();

  @Test
  void aPlotIsTracedAHoleIsPlacedAndAPathIsDrawn() {
    desktop.press("ctrl+shift+i");
    plotAt(FITTED);
    // Once it is zoomed, the view no longer fits itself to each edit.
    desktop.press("minus");
    Rectangle plot = plotAt(0.8 * FITTED);
    desktop.click(SCALE_TOOL);
    desktop.click(at(plot, 0, 0));
    desktop.click(at(plot, 6, 0));
    desktop.awaitTitle("Scale the Survey");
    desktop.type("6 m");
    desktop.press("Return");
    assertThat(numbersOf("survey")).containsExactly(new double[] {0.25, 0.25, 8}, within(0.15));

    plot = plotAt(0.8 * 0.8 * FITTED);
    desktop.click(BOUNDARY_TOOL);
    desktop.click(at(plot, 0, 0));
    desktop.click(at(plot, 6, 0));
    desktop.click(at(plot, 6, 5));
    desktop.click(at(plot, 0, 5));
    desktop.press("Return");
    assertThat(numbersOf("boundary"))
        .containsExactly(
            new double[] {1.25, 1.25, 7.25, 1.25, 7.25, 6.25, 1.25, 6.25}, within(0.15));

    desktop.drag(Screenshot.middleOf(boxOf(TURF)), at(plot, 4, 2));
    assertThat(numbersOf("place")).containsExactly(new double[] {5.25, 4.55}, within(0.25));

    desktop.click(PATH_TOOL);
    desktop.click(at(plot, 0.5, 4));
    desktop.click(at(plot, 2, 4.5));
    desktop.doubleClick(at(plot, 4, 4));
    assertThat(numbersOf("path"))
        .containsExactly(new double[] {1.75, 5.25, 3.25, 5.75, 5.25, 5.25}, within(0.15));
  }

  /** The plot is 6 m by 5 m. Its corner stays where the unscaled picture has it, 1.25 m in. */
  private static void drawSurvey(Path project) {
    BufferedImage survey = new BufferedImage(800, 640, BufferedImage.TYPE_INT_RGB);
    Graphics pen = survey.getGraphics();
    pen.fillRect(0, 0, 800, 640);
    pen.setColor(Color.MAGENTA);
    pen.fillRect(100, 100, 600, 500);
    try {
      ImageIO.write(survey, "png", project.resolve("plot.png").toFile());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private Rectangle plotAt(double width) {
    return Await.value(
        "a plot " + width + " pixels wide",
        () ->
            Optional.of(boxOf(PLOT))
                .filter(
                    box ->
                        Math.abs(box.width / width - 1) < 0.05
                            && Math.abs(1.2 * box.height / box.width - 1) < 0.03));
  }

  private Rectangle boxOf(IntPredicate colour) {
    return Await.value(
        "a drawing",
        () -> desktop.screenshot().within(SITE).boundsOf(colour).filter(box -> box.height > 30));
  }

  /** So many metres into the plot. */
  private static Point at(Rectangle plot, double right, double down) {
    double metre = plot.width / 6.0;
    return new Point(
        (int) Math.round(plot.x + right * metre), (int) Math.round(plot.y + down * metre));
  }

  private static double[] numbersOf(String clause) {
    return WORKBENCH
        .save(FILE)
        .lines()
        .filter(line -> line.strip().startsWith(clause))
        .flatMap(line -> Pattern.compile("-?\\d+(\\.\\d+)?").matcher(line).results())
        .map(MatchResult::group)
        .mapToDouble(Double::parseDouble)
        .toArray();
  }
}
