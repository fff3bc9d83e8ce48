package dev.puttsmith.mesh.garden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.mesh.BarTypeface;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Material;
import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.MeshBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SignTextMeshTest {
  private final BarTypeface typeface = new BarTypeface();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The quick brown fox jumps over a lazy dog: 0123456789 .,!?'-+/()&",
        "Zażółć gęślą jaźń, příliš žluťoučký kůň, Größe, ¿año?",
        "Съешь же ещё этих мягких французских булок, да выпей чаю",
        "Ξεσκεπάζω την ψυχοφθόρα βδελυγμία"
      })
  void europeanTextNeedsNoFont(String text) {
    Mesh mesh = write(text);

    assertThat(typeface.drawn).isEmpty();
    assertThat(mesh.vertexCount()).isGreaterThan(6 * text.length());
    assertFacesUpWithinTheBoard(mesh);
  }

  @Test
  void anAccentIsDrawn() {
    assertThat(write("Café").vertexCount()).isGreaterThan(write("Cafe").vertexCount());
  }

  @ParameterizedTest
  @CsvSource({
    "Hole 山, Hole/山",
    "欢迎来到山顶花园, 欢迎来到/山顶花园",
    "'أهلا\nبكم في', أهلا/بكم في",
    "100% fun ⛳, 100%/fun ⛳"
  })
  void anyOtherIsWrappedAndDrawnAsWrittenByTheTypeface(String text, String lines) {
    Mesh mesh = write(text);

    assertThat(String.join("/", typeface.drawn)).isEqualTo(lines);
    assertThat(mesh.vertexCount()).as("a rectangle a line").isEqualTo(12);
    assertFacesUpWithinTheBoard(mesh);
  }

  private Mesh write(String text) {
    MeshBuilder meshBuilder = new MeshBuilder(Material.MATTE);
    SignTextMesh.write(meshBuilder, text, typeface, 0.6, 0.3, Colour.WHITE);
    return meshBuilder.build();
  }

  private static void assertFacesUpWithinTheBoard(Mesh mesh) {
    for (int i = 0; i < 3 * mesh.vertexCount(); i += 3) {
      assertThat(Math.abs(mesh.positions()[i])).isLessThan(0.301f);
      assertThat(Math.abs(mesh.positions()[i + 2])).isLessThan(0.165f);
      assertThat(mesh.normals()[i + 1]).isPositive();
    }
  }
}
