package dev.puttsmith.workbench.plan.properties;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.InvalidEditException;
import dev.puttsmith.workbench.core.LandElement;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LandFormTest {
  private static final Point ORIGIN = new Point(0, 0);
  private static final Hole HOLE =
      Hole.of("Test", new TileMap(List.of()))
          .withLand(
              new Land(
                  List.of(
                      new Lane(
                          "",
                          ORIGIN,
                          Dials.NONE,
                          Stream.of(SectionKind.values()).map(Section::of).toList())),
                  List.of(new Slope(new Cell(0, 0), new Cell(1, 1), Dials.NONE)),
                  Stream.of(FeatureKind.values())
                      .map(kind -> Feature.of(kind, List.of(ORIGIN)))
                      .toList()));

  private static FormEntry ofStraight(String label) {
    return new LandForm(HOLE, LandElement.ofSection(0, 0))
        .form().entries().stream()
            .filter(entry -> entry.label().equals(label))
            .findFirst()
            .orElseThrow();
  }

  @Test
  void everyEntryTakesItsOwnValueBackUnchanged() throws InvalidEditException {
    for (LandElement landmark : LandElement.allOf(HOLE.land())) {
      for (FormEntry entry : new LandForm(HOLE, landmark).form().entries()) {
        assertThat(entry.reader().read(entry.value()).hole()).as(entry.label()).isEqualTo(HOLE);
      }
    }
  }

  @Test
  void aWidthThatFollowsTheLaneIsEmptyUntilItIsGiven() throws InvalidEditException {
    FormEntry width = ofStraight("Width");

    assertThat(width.value()).isEmpty();
    assertThat(
            width
                .reader()
                .read("1.2")
                .hole()
                .land()
                .lanes()
                .get(0)
                .sections()
                .get(0)
                .dials()
                .stated())
        .containsExactly(entry("width", 1.2));
  }

  @Test
  void aBadLengthIsRefusedInMetres() {
    assertThatThrownBy(() -> ofStraight("Length").reader().read("0"))
        .hasMessage("Length must be a number from 0.05 to 100 m");
  }
}
