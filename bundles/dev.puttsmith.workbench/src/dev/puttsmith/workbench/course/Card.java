package dev.puttsmith.workbench.course;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.Wording;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.cards.Face;
import dev.puttsmith.workbench.session.HoleId;
import dev.puttsmith.workbench.window.Standing;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** What a card shows of its hole. */
record Card(HoleId id, Hole hole, OptionalInt par, Optional<Severity> mark) {
  static List<Card> of(CourseSource course, Standing standing) {
    return course.holes().stream()
        .map(
            source -> {
              HoleId id = HoleId.of(source);
              return new Card(id, source.hole(), standing.parOf(source), standing.markOf(id));
            })
        .toList();
  }

  /** "10 holes, par 28"; the par waits until every hole has one. */
  static String summary(List<Card> cards) {
    String holes = Wording.count(cards.size(), "hole");
    return cards.isEmpty() || cards.stream().anyMatch(card -> card.par.isEmpty())
        ? holes
        : holes + ", par " + cards.stream().mapToInt(card -> card.par.getAsInt()).sum();
  }

  /** As the card with this number in the order of play. */
  Face face(int number) {
    String caption = number + (par.isPresent() ? " · par " + par.getAsInt() : "");
    return new Face(Optional.of(hole), hole.title(), caption, mark);
  }
}
