package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a builder gets for small courses that once went wrong. */
class BuildersPackageTest {
  @TempDir private Path folder;

  private void export(String text) throws IOException {
    Files.writeString(folder.resolve("a.golf"), text);
    CommandCall call = CommandCall.in(folder, "export @/a.golf --format plan --out @/out --force");
    assertThat(call.status()).as(call.err()).isZero();
  }

  private String read(String name) throws IOException {
    return Files.readString(folder.resolve("out/" + name), StandardCharsets.UTF_8);
  }

  @Test
  void glassWallsEdgingAndFootingsAreDrawnAndCounted() throws IOException {
    export("hole A { par 3 lane { straight stones green } }");

    // Each side is 2.3 m, and bulges round three stones: arcs of 0.464 m on chords of 0.4 m.
    assertThat(read("bill.csv"))
        .contains("Glass wall\",4.98,m", "Stone edging behind rails", "Dry-stone footing, face");
    assertThat(read("holes/1-A.svg"))
        .contains(">Glass wall<", ">Stone edging<", ">Dry-stone footing<");
    assertThat(read("site.dxf")).contains("GLASS-WALL", "BACK-OF-STONEWORK", "FOOTINGS");
  }

  @Test
  void whatLiesOnOrUnderTheTurfIsNotCounted() throws IOException {
    export(
        "hole A { par 2 lane width 2 { straight length 4 green radius 1 } pond at (0, -3.2) width 0.8 tree at (0, -1), (3, -1) }");

    assertThat(read("features.csv").lines().skip(1)).containsExactly("Tree,apple,1,,");
  }

  @Test
  void aPipeHasBothItsEndsAndAddsNoLength() throws IOException {
    export(
        "hole A { par 3 lane { straight length 2 } lane at (2, 0) level -0.6 { straight length 2 green } pipe at (0, -1.5) to (2, -0.3) }");

    // 1.2 m from the tee to its mouth, and 2.06 m from its outlet to the cup.
    assertThat(read("quantities.csv")).contains("1,\"A\",3,3.26,0.60");
    assertThat(read("setting-out.csv"))
        .containsPattern("Pipe, inlet\",.*,0.000")
        .containsPattern("Pipe, outlet\",.*,-0.600");
  }

  @Test
  void aSheetIsSquareToItsHoleHoweverThatLies() throws IOException {
    export(
        "hole A { par 2 lane width 1 { straight length 3 green radius 0.625 aside 0.3 } } course C { holes A site { place A at (5, 8) heading 33 } }");

    assertThat(read("holes/1-A.svg")).contains(">1.25 m<", ">4.00 m<");
  }

  @Test
  void aLevelTerraceOnASurveyedPlotIsCutByItsVolume() throws IOException {
    export(
        """
   hole A { par 2 lane { straight length 3 green } }
   course C { holes A site width 20 depth 10 {
     place A at (2, 8) level 0.04
     spot at (0, 0), (20, 0), (10, 10) level 0
     terrace at (8, 2), (18, 2), (18, 8), (8, 8) level -0.5
   } }
   """);

    // 30 m³, and its banks.
    assertThat(read("bill.csv")).containsPattern("Cut\",3[2-5]\\.\\d\\d,m³").doesNotContain("Fill");
  }

  @Test
  void aCourseInFeetIsDrawnInFeetAndAlwaysAlike() throws IOException {
    String text =
        "hole A { par 2 lane width 4 ft tee 1 ft { straight length 10 ft 6 in green radius 2 ft } } course C \"迷你 שלום\" { holes A units feet revision \"C2\" date \"May\" }";
    export(text);
    byte[] pdf = Files.readAllBytes(folder.resolve("out/drawings.pdf"));
    export(text);

    assertThat(read("holes/1-A.svg"))
        .contains(">9'-6\"<", ">Revision C2<", ">May<", "In feet and inches.");
    assertThat(read("quantities.csv")).contains("Length (ft)", "Turf (sq ft)", "2,9.50,");
    assertThat(folder.resolve("out/drawings.pdf")).hasBinaryContent(pdf);
  }
}
