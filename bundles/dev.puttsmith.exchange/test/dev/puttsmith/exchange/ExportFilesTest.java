package dev.puttsmith.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"../a", "a/../../b", "/a", "a\\b", "C:a", ".hidden", "-rf", "", "a/"})
  void noNameLeadsOutOfTheFolder(String name) {
    assertThatThrownBy(() -> new ExportFiles().with(name, ""))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @ParameterizedTest
  @CsvSource({
    "First Putt, First-Putt",
    "../../etc, etc",
    "Übung 穴, Übung-穴",
    "con, con_",
    "'?!', _"
  })
  void aFileIsNamedAfterTheLettersOfItsText(String text, String name) {
    assertThat(new ExportFileNames().from(text)).isEqualTo(name);
  }

  @Property(tries = 300, seed = "1")
  void anyTextGivesNamesThatAParcelTakesAndThatDifferInAnyCase(@ForAll String text) {
    ExportFileNames names = new ExportFileNames();
    String first = names.from(text);
    String second = names.from(text.toUpperCase(Locale.ROOT));

    assertThat(new ExportFiles().with(first, "").with(second, "").files()).hasSize(2);
    assertThat(first).isNotEqualToIgnoringCase(second);
  }

  @Test
  void copiesOfArtKeepTheirEndingsAndWhatIsMissingOrNoPictureIsLeftOut() throws IOException {
    Path picture = folder.resolve("My Ice.PNG");
    ImageIO.write(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), "png", picture.toFile());
    Path note = Files.writeString(folder.resolve("note.png"), "not a picture");
    ExportAssets assets = new ExportAssets();

    assertThat(assets.nameFor(picture.toString())).isEqualTo("art/My-Ice.png");
    assertThat(assets.nameFor(folder.resolve("gone/my ice.png").toString()))
        .isEqualTo("art/my-ice-2.png");
    assertThat(assets.nameFor(picture.toString())).isEqualTo("art/My-Ice.png");
    assertThat(assets.nameFor(note.toString())).isEqualTo("art/note.png");
    assertThat(assets.asShown(warning -> {})).containsOnlyKeys("art/My-Ice.png");
  }
}
