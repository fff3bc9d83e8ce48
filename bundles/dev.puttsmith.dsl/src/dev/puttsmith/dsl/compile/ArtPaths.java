package dev.puttsmith.dsl.compile;

import dev.puttsmith.dsl.FileCopy;
import dev.puttsmith.model.golf.MAttachment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Which files a text may name as art: those below the project's folder or its own. Others never get
 * into the records of the game, so no preview, server or export can read them.
 */
public final class ArtPaths {
  private ArtPaths() {}

  /** The file, unless it lies outside or has the wrong ending. It need not exist. */
  public static Optional<Path> admitted(MAttachment attachment) {
    return ThemeTranslator.fileOf(attachment)
        .filter(file -> AttachmentKind.of(attachment).holds(file.toString()))
        .filter(file -> isInside(file, ModelFile.of(attachment)));
  }

  public static boolean isInside(Path file, ModelFile home) {
    return Stream.of(home.projectFolder(), home.file().getParent())
        .map(ArtPaths::real)
        .anyMatch(real(file)::startsWith);
  }

  /** With its links followed, as far as it exists. */
  public static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException missing) {
      Path above = path.toAbsolutePath().getParent();
      return above == null ? path : real(above).resolve(path.getFileName()).normalize();
    }
  }

  /** Into {@code art}, under the first name that is free or has these bytes already. */
  public static FileCopy copyOf(Path file, ModelFile home) {
    Path top =
        home.file().startsWith(home.projectFolder())
            ? home.projectFolder()
            : home.file().getParent();
    Path art = top.resolve("art");
    boolean usable =
        Files.notExists(art, LinkOption.NOFOLLOW_LINKS)
            || Files.isDirectory(art) && isInside(art, home);
    String name = file.getFileName().toString();
    return Stream.iterate(1, count -> count + 1)
        .map(count -> count == 1 ? name : name.replaceFirst("\\.[^.]*$", "-" + count + "$0"))
        .map(free -> new FileCopy(file, (usable ? art : top).resolve(free)))
        .filter(copy -> !Files.exists(copy.to(), LinkOption.NOFOLLOW_LINKS) || copy.isMade())
        .findFirst()
        .orElseThrow();
  }
}
