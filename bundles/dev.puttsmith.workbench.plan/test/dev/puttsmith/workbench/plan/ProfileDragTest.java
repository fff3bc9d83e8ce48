package dev.puttsmith.workbench.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.LandElement;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ProfileDragTest {
  private static final Hole HOLE =
      Hole.of("A", new TileMap(List.of()))
          .withLand(
              new Land(
                  List.of(
                      new Lane(
                          "",
                          new Point(0, 0),
                          Dials.NONE,
                          List.of(
                              Section.of(SectionKind.STRAIGHT).with(Section.DROP, 0.1),
                              Section.of(SectionKind.LOOP)))),
                  List.of(),
                  List.of()));

  private static Optional<Dials> draggedBy(int section, int pixelsUp) {
    return new ProfileDrag(HOLE, LandElement.ofSection(0, section), 100, 0.005)
        .draftAt(100 - pixelsUp)
        .map(draft -> draft.hole().land().lanes().get(0).sections().get(section).dials());
  }

  @Test
  void aDropShrinksToNothingAndBecomesARise() {
    assertThat(draggedBy(0, -10)).contains(Dials.NONE.with(Section.DROP, 0.15));
    assertThat(draggedBy(0, 20)).contains(Dials.NONE);
    assertThat(draggedBy(0, 30)).contains(Dials.NONE.with(Section.RISE, 0.05));
  }

  @Test
  void neitherAClickNorALoopChangesAnything() {
    assertThat(draggedBy(0, 1)).isEmpty();
    assertThat(draggedBy(1, 20)).isEmpty();
  }
}
