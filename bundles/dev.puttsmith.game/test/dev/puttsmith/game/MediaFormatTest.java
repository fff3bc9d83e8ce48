package dev.puttsmith.game;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MediaFormatTest {
  @ParameterizedTest
  @EnumSource
  void aWholeFilePassesAndNoPartOfItDoes(MediaFormat format) throws IOException {
    byte[] whole = smallest(format);
    String name = "a" + format.endings().get(0);

    assertThat(MediaFormat.of(name, whole)).hasValue(format);
    assertThat(MediaFormat.of("a.txt", whole)).isEmpty();
    assertThat(MediaFormat.of(name, "A private note".getBytes(ISO_8859_1))).isEmpty();
    for (int length = 0; length < whole.length; length++) {
      assertThat(MediaFormat.of(name, Arrays.copyOf(whole, length))).as("" + length).isEmpty();
    }
  }

  @ParameterizedTest
  @EnumSource
  void damageNeverPassesForAnotherFormat(MediaFormat format) throws IOException {
    Random random = new Random(1);
    byte[] whole = smallest(format);
    for (int round = 0; round < 500; round++) {
      byte[] damaged = whole.clone();
      damaged[random.nextInt(whole.length)] = (byte) random.nextInt();

      assertThat(MediaFormat.of("a" + format.endings().get(0), damaged).orElse(format))
          .isEqualTo(format);
    }
  }

  @Test
  void aPictureGoesByItsContentAndAPngByItsChecksums() throws IOException {
    byte[] png = smallest(MediaFormat.PNG);

    assertThat(MediaFormat.of("A.JPG", png)).hasValue(MediaFormat.PNG);
    assertThat(MediaFormat.of("a.glb", png)).isEmpty();
    png[png.length - 20] ^= 1;
    assertThat(MediaFormat.of("a.png", png)).isEmpty();
  }

  /** The sounds end where what can be known of their length ends. */
  private static byte[] smallest(MediaFormat format) throws IOException {
    String bytes =
        switch (format) {
          case PNG, JPEG -> picture(format.name());
          case GLB -> "glTF\2\0\0\0\030\0\0\0\4\0\0\0JSON{}  ";
          case GLTF -> "{\"asset\": 0}";
          case OGG -> "OggS" + "\0".repeat(22) + "\1\2ab";
          case MP3 -> "ID3\4\0\0\0\0\0\1x\377\373";
          case WAV -> "RIFF\0\0\0\0WAVEfmt \1\0\0\0x\0data\2\0\0\0ab";
          case M4A -> "\0\0\0\014ftypM4A \0\0\0\012moovab";
          case FLAC -> "fLaC\200\0\0\2ab\377\370";
        };
    return bytes.getBytes(ISO_8859_1);
  }

  private static String picture(String format) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB), format, file);
    return file.toString(ISO_8859_1);
  }
}
