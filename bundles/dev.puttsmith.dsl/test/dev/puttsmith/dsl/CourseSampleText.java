package dev.puttsmith.dsl;

import static org.assertj.core.api.Assertions.assertThat;

/** A small, valid and formatted text that holds every kind of clause that real courses need. */
public final class CourseSampleText {
  public static final String TEXT =
      """
      course Park {
        holes Bend, Lawn
        standards {
          maxWidth 12
          maxDrop 1
          minLength 2
          minLaneWidth 90 cm
          railHeight 0.1
          cupDiameter 108 mm
          maxPar 4
          totalPar 5
        }
        site width 14 depth 9 {
          place Bend at (2, 8) // by the gate
          place Lawn at (10, 2) heading 90 level -0.2
          wall timber at (1, 1), (4, 1),
            (4, 2)
          sign "Welcome" at (1, 8) angle 30
        }
      }

      hole Bend {
        par 3
        lane Main width 120 cm {
          straight length 2 // to the bend
          arc radius 1.5 turn 40 drop 0.05
          green radius 0.7
        }
        stone at (0.3, -1.5)
        tree maple at (2, -1) size 120%
      }

      hole Lawn {
        par 2
        physics real
        map {
          .H.
          ...
          ...
          .S.
        }
        slope (0, 1) to (2, 2) rise 0.02
      }
      """;

  private CourseSampleText() {}

  public static String textWith(String right, String wrong) {
    assertThat(TEXT).containsOnlyOnce(right);
    return TEXT.replace(right, wrong);
  }

  /** The one problem after one change to the text. */
  public static ProblemAssert with(String right, String wrong) {
    return ProblemAssert.in(textWith(right, wrong));
  }
}
