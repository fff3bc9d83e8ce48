package dev.puttsmith.workbench.course;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.ProjectStatus;
import dev.puttsmith.workbench.widgets.cards.CardContent;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** What a card shows of its hole. */
record CourseCard(HoleId id, Hole hole, OptionalInt par, Optional<Severity> mark) {
  static List<CourseCard> of(CourseSource course, ProjectStatus projectStatus) {
    return course.holes().stream()
        .map(
            source -> {
              HoleId id = HoleId.of(source);
              return new CourseCard(
                  id, source.hole(), projectStatus.parOf(source), projectStatus.markOf(id));
            })
        .toList();
  }

  /** "10 holes, par 28"; the par waits until every hole has one. */
  static String summary(List<CourseCard> cards) {
    String holes = NumberWording.count(cards.size(), "hole");
    return cards.isEmpty() || cards.stream().anyMatch(card -> card.par.isEmpty())
        ? holes
        : holes + ", par " + cards.stream().mapToInt(card -> card.par.getAsInt()).sum();
  }

  /** As the card with this number in the order of play. */
  CardContent content(int number) {
    String caption = number + (par.isPresent() ? " · par " + par.getAsInt() : "");
    return new CardContent(Optional.of(hole), hole.title(), caption, mark);
  }
}
