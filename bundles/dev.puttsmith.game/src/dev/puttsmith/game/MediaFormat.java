package dev.puttsmith.game;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The file formats of designers' art. No other file is ever shown, served or exported. */
public enum MediaFormat {
  PNG("picture", MediaFileValidator::isPng, ".png"),
  JPEG("picture", MediaFileValidator::isJpeg, ".jpg", ".jpeg"),
  GLB("model", MediaFileValidator::isGlb, ".glb"),
  GLTF("model", MediaFileValidator::isGltf, ".gltf"),
  OGG("sound", MediaFileValidator::isOgg, ".ogg"),
  MP3("sound", MediaFileValidator::isMp3, ".mp3"),
  WAV("sound", MediaFileValidator::isWav, ".wav"),
  M4A("sound", MediaFileValidator::isM4a, ".m4a"),
  FLAC("sound", MediaFileValidator::isFlac, ".flac");

  /** A larger file is not read. */
  public static final int MOST_BYTES = 256 << 20;

  private final String medium;
  private final Predicate<MediaFileValidator> test;
  private final List<String> endings;

  MediaFormat(String medium, Predicate<MediaFileValidator> test, String... endings) {
    this.medium = medium;
    this.test = test;
    this.endings = List.of(endings);
  }

  /** The format that a file's ending stands for. */
  public static Optional<MediaFormat> named(String file) {
    String name = file.toLowerCase(Locale.ROOT);
    return Stream.of(values())
        .filter(format -> format.endings.stream().anyMatch(name::endsWith))
        .findFirst();
  }

  /**
   * The format that a file really has; empty if it is damaged, or is not what its name says. A JPEG
   * that is named as a PNG passes, since it is a picture, and every reader goes by the content.
   */
  public static Optional<MediaFormat> of(String file, byte[] content) {
    Optional<String> medium = named(file).map(MediaFormat::medium);
    return Stream.of(values())
        .filter(format -> medium.equals(Optional.of(format.medium)))
        .filter(format -> format.test.test(new MediaFileValidator(content)))
        .findFirst();
  }

  /** "picture", "model" or "sound". */
  public String medium() {
    return medium;
  }

  public List<String> endings() {
    return endings;
  }
}
