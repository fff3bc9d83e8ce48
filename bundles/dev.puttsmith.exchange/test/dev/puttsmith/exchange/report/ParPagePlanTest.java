package dev.puttsmith.exchange.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

class ParPagePlanTest {
  @Test
  void aLaneIsFramedByItsOwnBounds() {
    Lane lane =
        new Lane(
            "",
            new Point(0, 0),
            Dials.NONE,
            List.of(
                Section.of(SectionKind.STRAIGHT).with(Section.LENGTH, 4),
                Section.of(SectionKind.GREEN)));
    Hole hole =
        Hole.of("Lane", new TileMap(List.of()))
            .withPhysics(PhysicsProfile.REAL)
            .withLand(new Land(List.of(lane), List.of(), List.of()));
    Bounds metres = hole.bounds();

    String svg =
        new ParPagePlan(hole, "lane")
            .with("Lane", new XmlElement("g"), new XmlElement("g"))
            .toString();

    assertThat(svg)
        .contains(
            "viewBox=\""
                + XmlElement.numbers(
                    2.5 * metres.left() - 0.2,
                    2.5 * metres.top() - 0.2,
                    2.5 * metres.width() + 0.4,
                    2.5 * metres.height() + 0.4));
    assertThat(svg)
        .as("the tee, 0.3 m up the lane")
        .contains("<title>Tee</title>", "M-0.156 -0.75A");
  }
}
