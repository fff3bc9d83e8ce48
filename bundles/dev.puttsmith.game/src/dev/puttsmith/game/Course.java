package dev.puttsmith.game;

import dev.puttsmith.game.sites.Site;
import java.util.List;
import java.util.Optional;

/**
 * Holes in the order of play.
 *
 * @param title the name when the file gives none
 * @param standards of {@link StandardsDials#DIALS}
 */
public record Course(
    String name,
    String title,
    List<Hole> holes,
    Optional<Site> site,
    Dials standards,
    DrawingNotes notes) {
  public Course {
    holes = List.copyOf(holes);
  }

  public Course(String name, String title, List<Hole> holes) {
    this(name, title, holes, Optional.empty(), Dials.NONE);
  }

  public Course(String name, String title, List<Hole> holes, Optional<Site> site, Dials standards) {
    this(name, title, holes, site, standards, DrawingNotes.NONE);
  }

  public Course withSite(Site newSite) {
    return new Course(name, title, holes, Optional.of(newSite), standards, notes);
  }

  public Course withHoles(List<Hole> newHoles) {
    return new Course(name, title, newHoles, site, standards, notes);
  }
}
