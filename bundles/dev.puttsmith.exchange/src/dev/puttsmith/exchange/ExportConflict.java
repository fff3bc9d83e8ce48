package dev.puttsmith.exchange;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** An export stopped before it changed anything, because of files that are not its own. */
public final class ExportConflict extends IOException {
  private static final long serialVersionUID = 1L;

  /** Why a file may not be replaced. */
  public enum Reason {
    FOREIGN("is not known to come from an export"),
    CHANGED("was changed after it was exported"),
    SOURCE("is a source of the project"),
    OUTSIDE("lies outside the folder, by way of a link");

    private final String words;

    Reason(String words) {
      this.words = words;
    }

    /** To follow the file's name. */
    public String words() {
      return words;
    }

    public boolean canBeForced() {
      return this == FOREIGN || this == CHANGED;
    }
  }

  /** One file that is in the way. */
  public record Obstacle(Path file, Reason reason) {}

  private final transient List<Obstacle> obstacles;

  ExportConflict(List<Obstacle> obstacles) {
    super(obstacles.get(0).file() + " " + obstacles.get(0).reason().words());
    this.obstacles = List.copyOf(obstacles);
  }

  public List<Obstacle> obstacles() {
    return obstacles;
  }

  public boolean canBeForced() {
    return obstacles.stream().allMatch(obstacle -> obstacle.reason().canBeForced());
  }
}
