package dev.puttsmith.game;

import java.util.List;

/** Holes in the order of play. The title is the name when the file gives none. */
public record Course(String name, String title, List<Hole> holes) {
  public Course {
    holes = List.copyOf(holes);
  }
}
