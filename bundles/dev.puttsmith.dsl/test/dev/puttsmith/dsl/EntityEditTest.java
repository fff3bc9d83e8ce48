package dev.puttsmith.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.game.pieces.HoleGenerator;
import dev.puttsmith.physics.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EntityEditTest {
  private static final String KINDS =
      "entity Spawn { field guards link field home point }\n\n"
          + "preset Kicker { bumper radius 0.4 }\n\n"
          + "tile Ice { glyph \"i\" }\n";

  @TempDir Path folder;

  @Test
  void onlyTheValueThatDiffersIsWritten() {
    String text =
        KINDS
            + GolfTexts.holeWith("S.. ..H", "place Spawn at (1, 1) { /* here */ home (0,1) } // x");
    HoleSource source = GolfTexts.hole(text);
    Entity spawn = source.hole().all(Entity.class).get(0);

    String after =
        source
            .editTo(
                "",
                source
                    .hole()
                    .withDevices(
                        List.of(
                            spawn
                                .with("home", PropertyValue.of(new Point(2, 1)))
                                .with("a key", PropertyValue.of("\"x\""))
                                .named("North"))))
            .appliedTo(text);

    assertThat(after)
        .contains(
            "place Spawn North at (1, 1) { /* here */ home (2, 1) property \"a key\" \"\\\"x\\\"\""
                + " } // x");
  }

  @Test
  void whatComesFromAnotherFileBringsItsUse() throws IOException {
    Files.writeString(folder.resolve("kinds.golf"), KINDS);
    Path from =
        Files.writeString(
            folder.resolve("a.golf"),
            "use \"kinds.golf\"\n"
                + GolfTexts.holeWith("Si. ..H", "place Spawn at (1, 1)", "place Kicker at (0, 1)"));
    Path to =
        Files.writeString(
            folder.resolve("b.golf"), GolfTexts.holeWith("S.. ..H").replace("hole A", "hole B"));
    Project project = Project.at(folder);
    project.snapshot(folder.resolve("kinds.golf"));
    Hole original = project.snapshot(from).holes().get(0).hole();
    HoleSource target = project.snapshot(to).holes().get(0);

    String after =
        target
            .editTo("", target.hole().withMap(original.map()).withDevices(original.devices()))
            .appliedTo(target.snapshot().text());
    project.put(to, after, 1);

    assertThat(after)
        .startsWith("use \"kinds.golf\"\n")
        .contains("place Kicker at (0, 1)\n")
        .doesNotContain("entity", "preset", "tile");
    assertThat(project.snapshot(to).holes().get(0).hole())
        .isEqualTo(original.withName("B").withTitle("B"));
  }

  @Test
  void entitiesTurnWithTheirPieceAndKeepTheirLinksInAGeneratedHole() {
    String text =
        KINDS
            + """
            piece Start { role start map {
              _._
              _S_
              ___
            } }
            piece End { role finish turns map {
              ___
              ..H
              ___
            }
              place Spawn Guard at (1, 1) { guards Prize home (0, 1) }
              place Spawn Prize at (2, 1)
            }
            run R { side 3 grid 1 by 2 stage 1 to 9 devices 0 }
            """;

    Hole hole =
        new HoleGenerator(GolfTexts.read(text).runs().get(0).run().recipe()).generate(1, 1).hole();

    Entity guard = (Entity) hole.named("EndGuard").orElseThrow();
    assertThat(guard.valuesOf(PropertyValue.Type.POINT)).containsEntry("home", new Point(1, 2));
    assertThat(
            hole.named((String) guard.valuesOf(PropertyValue.Type.LINK).get("guards"))
                .map(Device::at))
        .contains(new Point(1, 0));
  }
}
