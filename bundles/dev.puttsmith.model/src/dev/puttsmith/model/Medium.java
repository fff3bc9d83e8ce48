package dev.puttsmith.model;

import dev.puttsmith.model.golf.ArtFile;
import dev.puttsmith.model.golf.Attachment;
import java.util.List;
import java.util.Locale;

/** The kinds of file that a designer can attach. */
public enum Medium {
  PICTURE(".png", ".jpg", ".jpeg"),
  MODEL(".glb"),
  SOUND(".ogg", ".mp3", ".wav", ".m4a", ".flac");

  private final List<String> endings;

  Medium(String... endings) {
    this.endings = List.of(endings);
  }

  public static Medium of(Attachment attachment) {
    if (attachment instanceof ArtFile art) {
      return art.isModel() ? MODEL : PICTURE;
    }
    return SOUND;
  }

  public String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }

  public List<String> endings() {
    return endings;
  }

  /** By its name alone. */
  public boolean holds(String file) {
    return endings.stream().anyMatch(file.toLowerCase(Locale.ROOT)::endsWith);
  }
}
