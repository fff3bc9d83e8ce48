package dev.puttsmith.dsl.ide.assist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.ProblemAssert;
import dev.puttsmith.dsl.compile.WordChoice;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GroundAssistTest {
  private AssistFixture fixture;

  @BeforeEach
  void open(@TempDir Path folder) {
    fixture = new AssistFixture(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      textBlock =
          """
          hole A {¶  lane {¶    |¶  }¶}                     = straight arc curve chicane bridge spiral loop tunnel stones jump green
          hole A {¶  lane {¶    arc radius 2 r|¶  }¶}       = rise rail
          hole A {¶  lane Main width 1 | {¶  }¶}            = angle level rail tee at m cm mm ft in
          hole A {¶  slope (0, 0) r|¶}                      = rise ravine rock
          hole A {¶  wall |¶}                               = stone timber gabion at
          hole A {¶  tree maple at (1, 1) si|¶}             = size sign
          course C {¶  standards {¶    maxPar 3¶    max|¶  }¶} = maxWidth maxDepth maxDrop maxLength maxStep maxPathGrade maxFall
          course C {¶  site w|¶}                            = width
          course C {¶  site {¶    p|¶  }¶}                  = place path pond
          hole A {}¶hole B {}¶course C {¶  site {¶    place A at (1, 1)¶    place |¶  }¶} = B
          course C {¶  site {¶    place A at (1, 1) hea|¶  }¶} = heading
          """)
  void onlyWhatFitsIsOffered(String marked, String expected) throws IOException {
    assertThat(String.join(" ", fixture.with("a.golf", marked.replace('¶', '\n')).labels()))
        .isEqualTo(expected);
  }

  @Test
  void theTemplateOfALaneIsAHoleThatPlays() throws IOException {
    ProblemAssert.noneIn(fixture.with("a.golf", "hole A {\n  la|\n}\n").completed("lane"));
  }

  @Test
  void theTemplateOfEachFeatureIsSound() throws IOException {
    fixture.with(
        "a.golf",
        "hole A { lane { green } }\ncourse C { holes A site {\n place A at (9, 9)\n |\n} }\n");
    for (String kind : WordChoice.FEATURE.words()) {
      ProblemAssert.noneIn(fixture.completed(kind));
    }
  }

  @Test
  void aSectionTellsWhereItEnds() throws IOException {
    fixture.with(
        "a.golf",
        "hole A { lane at (1, 0) { straight length 2 a|rc radius 1 turn 90 drop 0.1 green } }");

    assertThat(fixture.hover().orElseThrow().body())
        .endsWith("This one ends at (2, -3), at angle 90 and level -0.1, 3.57 along its lane.");
  }

  @Test
  void aLengthIsInMetresWhereThereAreNoTiles() throws IOException {
    fixture.with("a.golf", "hole A { lane { straight len|gth 2 green } }");

    assertThat(fixture.hover().orElseThrow().body())
        .isEqualTo("How far ahead it ends (in metres).\nFrom 0.05 to 100.");
  }
}
