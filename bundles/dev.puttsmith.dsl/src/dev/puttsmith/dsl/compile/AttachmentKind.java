package dev.puttsmith.dsl.compile;

import dev.puttsmith.game.MediaFormat;
import dev.puttsmith.model.golf.MArt;
import dev.puttsmith.model.golf.MAttachment;
import dev.puttsmith.model.golf.MSurvey;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The kinds of file that a designer can attach. */
public enum AttachmentKind {
  PICTURE,
  MODEL,
  SOUND;

  public static AttachmentKind of(MAttachment attachment) {
    if (attachment instanceof MArt art) {
      return art.isModel() ? MODEL : PICTURE;
    }
    return attachment instanceof MSurvey ? PICTURE : SOUND;
  }

  public String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }

  public List<String> endings() {
    return Stream.of(MediaFormat.values())
        .filter(format -> format.medium().equals(keyword()))
        .flatMap(format -> format.endings().stream())
        .toList();
  }

  /** By its name alone. */
  public boolean holds(String file) {
    return endings().stream().anyMatch(file.toLowerCase(Locale.ROOT)::endsWith);
  }
}
