package dev.puttsmith.acceptance.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.puttsmith.acceptance.ProjectFolders;
import dev.puttsmith.acceptance.Terminal;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A builder's package, as poppler and ezdxf read it. */
@Tag("full")
class DrawingsTest {
  private static final String TITLE = "Mühle %%d ^J \\\\P (1) שלום";

  private static final String COURSE =
      """
  hole Bend "Mühle \\\\ (2" {
    par 2
    lane width 1 {
      straight length 2
      arc radius 2 turn 90
      straight length 1
      green radius 0.5
    }
    bank at (-0.05, -1.5) to (0.05, -1.5)
  }
  course Park "%s" {
    holes Bend
    revision "C"
    site width 12 depth 9 north 30 {
      place Bend at (2, 7) heading 10
      boundary at (0, 0), (12, 0), (12, 6), (0, 9)
      spot at (0, 0) level 0.6
      spot at (12, 0), (0, 9) level 0
      pond at (9, 4) width 2
      path at (7, 1), (11, 1) width 0.9
    }
  }
  """
          .formatted(TITLE);

  /** Prints the length and the area of each layer's polylines, and what else is asked about. */
  private static final String READER =
      """
  import json, math, ezdxf
  from ezdxf import path, recover
  from ezdxf.math import area
  drawing, auditor = recover.readfile('out/site.dxf')
  facts = {'faults': len(auditor.errors) + len(auditor.fixes), 'units': drawing.header['$INSUNITS'], 'radii': []}
  for line in drawing.modelspace().query('POLYLINE'):
      points = list(path.make_path(line).flattening(0.00001))
      sums = facts.setdefault(line.dxf.layer, [0, 0])
      sums[0] += sum(a.distance(b) for a, b in zip(points, points[1:]))
      sums[1] += area(points) if line.is_closed else 0
      if line.dxf.layer == 'TIMBER-RAIL':
          facts['radii'] += [round(it.dxf.radius, 3) for it in line.virtual_entities() if it.dxftype() == 'ARC']
  facts['cup'] = [[it.dxf.radius, *it.dxf.center] for it in drawing.modelspace().query('CIRCLE[layer=="CUPS"]')][0]
  facts['texts'] = [ezdxf.decode_dxf_unicode(it.dxf.text) for it in drawing.modelspace().query('TEXT[layer=="NOTES"]')]
  print(json.dumps(facts))
  """;

  /** Two straights, a bend, a half round end and the tee's end. */
  private static final double RAIL = 2 * 3 + 2 * Math.PI + Math.PI / 2 + 1;

  private static final double TURF = 3 + Math.PI + Math.PI / 8;

  @TempDir static Path folder;
  private static Terminal terminal;

  @BeforeAll
  static void export() {
    ProjectFolders.write(folder.resolve("park.golf"), COURSE);
    ProjectFolders.write(folder.resolve("read.py"), READER);
    terminal = Terminal.in(folder);
    terminal.run("puttsmith export park.golf --format plan --out out").fine();
  }

  @Test
  void ezdxfFindsTheLengthsAndAreasOfTheModel() {
    JsonObject facts = terminal.run("/usr/bin/python3 read.py").fine().json();
    BiFunction<String, Integer, Double> figure =
        (name, index) -> facts.getAsJsonArray(name).get(index).getAsDouble();

    assertThat(facts.get("faults").getAsInt()).isZero();
    assertThat(facts.get("units").getAsInt()).as("metres").isEqualTo(6);
    assertThat(figure.apply("TIMBER-RAIL", 0)).isCloseTo(RAIL, within(0.002));
    assertThat(figure.apply("TIMBER-RAIL", 1)).isCloseTo(TURF, within(0.002));
    assertThat(facts.getAsJsonArray("radii"))
        .map(JsonElement::getAsDouble)
        .containsOnly(0.5, 1.5, 2.5);
    assertThat(figure.apply("BOUNDARY", 1)).isCloseTo(90, within(1e-6));
    assertThat(figure.apply("POND-LILIES", 1)).isCloseTo(Math.PI, within(0.002));
    assertThat(figure.apply("PATH-GRAVEL", 1)).isCloseTo(3.6, within(1e-4));
    assertThat(figure.apply("OBSTACLES", 1))
        .as("a bank with round ends")
        .isCloseTo(0.1 * 0.12 + Math.PI * 0.06 * 0.06, within(1e-4));
    assertThat(figure.apply("cup", 0)).isEqualTo(0.054);
    assertThat(figure.apply("CONTOURS", 0)).isGreaterThan(20);
    assertThat(facts.getAsJsonArray("texts"))
        .map(JsonElement::getAsString)
        .contains(TITLE.replace("\\\\", "\\"), "Revision C");
  }

  @Test
  void popplerFindsEverySheetAndItsFigures() {
    Terminal.Result text = terminal.run("pdftotext -layout out/drawings.pdf -").fine();

    assertThat(text.err()).isEmpty();
    assertThat(terminal.run("pdfinfo out/drawings.pdf").fine().out())
        .containsPattern("Pages: +5")
        .contains("(A3)", TITLE.replace("\\\\", "\\"));
    assertThat(text.out())
        .contains(
            "Mühle \\ (2",
            "Revision C",
            "Sheet 4 of 4",
            "Section A–A",
            "Bend, centre",
            "R 2.500",
            "+0.40")
        .containsPattern("Timber rail +%.2f +m".formatted(RAIL))
        .containsPattern("Artificial turf +6.53 +m²")
        .containsPattern("Pond, lilies +3.14 +m²")
        .containsPattern("Cut +\\d");
  }

  @Test
  void thePrintedPlanIsToItsScale() throws IOException {
    terminal.run("pdftoppm -r 254 -l 1 -singlefile -png out/drawings.pdf plan").fine();
    BufferedImage sheet = ImageIO.read(folder.resolve("plan.png").toFile());
    Matcher scale =
        Pattern.compile("Scale 1:(\\d+)")
            .matcher(terminal.run("pdftotext -l 1 out/drawings.pdf -").fine().out());
    IntSummaryStatistics water =
        IntStream.range(0, 3300 * 2350)
            .filter(pixel -> isWater(sheet.getRGB(pixel % 3300, pixel / 3300)))
            .map(pixel -> pixel % 3300)
            .summaryStatistics();

    assertThat(scale.find()).isTrue();
    // A pixel is a tenth of a millimetre, and the pond's outline takes one or two of each side.
    assertThat(water.getMax() - water.getMin())
        .isCloseTo(2 * 10_000 / Integer.parseInt(scale.group(1)), within(4));
  }

  private static boolean isWater(int rgb) {
    return (rgb & 255) > (rgb >> 16 & 255) + 30 && (rgb >> 8 & 255) > 190;
  }
}
