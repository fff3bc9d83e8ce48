package dev.puttsmith.acceptance.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.util.Collections;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A piece is made and painted, and a generated hole that holds it is played and kept. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("full")
class PieceTest {
  private static final String FILE = "pieces/rink.golf";
  private static final String RUN =
      """
      use "pieces/ends.golf"

      run Short {
        holes 1
        grid 1 by 3
        side 5
        stage 1 to 1 tags easy devices 0
      }
      """;
  private static final String ENDS =
      """
      use "../tiles.golf"

      piece Begin {
        role start
        tags easy
        map {
          _.S._
          _..._
          _____
          _____
          _____
        }
      }

      piece End {
        role finish
        tags easy
        map {
          _____
          _____
          _____
          _..._
          _.H._
        }
      }
      """;
  private static final IntPredicate CREAM = Screenshot.near(0xfff4dc, 0);
  private static final IntPredicate OPENING = Screenshot.near(0x1c6fd0, 0);
  private static final IntPredicate BUTTON = Screenshot.near(0x2f7fd1, 0);
  private static final Rectangle PLAN = new Rectangle(705, 175, 270, 355);
  private static final Rectangle PREVIEW = new Rectangle(990, 140, 370, 380);

  @RegisterExtension
  static final WorkbenchProcess WORKBENCH =
      WorkbenchProcess.onFile("pieces/ends.golf", ENDS)
          .with("tiles.golf", "tile Ice { glyph \"*\" like green friction 0.2 }\n")
          .with("run.golf", RUN)
          .opening("");

  private static VirtualDesktop desktop;

  @BeforeAll
  static void awaitTheFirstPiece() {
    desktop = WORKBENCH.desktop();
    Await.until("an opening on the plan", () -> plan().count(OPENING) > 100);
  }

  @Test
  @Order(1)
  void aNewPieceJoinsTheRun() {
    desktop.press("ctrl+shift+k");
    desktop.awaitTitle("New Piece");
    desktop.type("Rink");
    desktop.press("Return");
    desktop.awaitTitle("rink.golf");

    assertThat(WORKBENCH.read(FILE))
        .containsSubsequence("tiles.golf", "role green", "tags easy", "_..._");
    assertThat(WORKBENCH.read("run.golf")).contains("use \"pieces/rink.golf\"");
  }

  @Test
  @Order(2)
  void itIsPaintedWithAnOwnTileABankAndAClearing() {
    PlanOnScreen plan = PlanOnScreen.findPiece(desktop, PLAN, OPENING, 5);
    desktop.press("alt+3");
    desktop.type("*");
    desktop.drag(plan.at(2, 0), plan.at(2, 4));
    desktop.press("k", "a");
    desktop.drag(plan.at(0.6, 1.1), plan.at(1.05, 1.9));
    desktop.press("u");
    desktop.drag(plan.at(1, 3), plan.at(3, 4));

    assertThat(WORKBENCH.save(FILE))
        .contains("    _.*._\n".repeat(5))
        .contains("clear (1, 3) to (3, 4)")
        .contains("bank at (0.5, 1) to (1.077, 2)", "bank at (3.5, 1) to (2.923, 2)");
  }

  @Test
  @Order(3)
  void aNeighbourFromTheLibraryIsGhostedAboveIt() {
    int top = plan().boundsOf(OPENING).orElseThrow().y;

    desktop.press("ctrl+shift+l", "t", "End");

    Await.until(
        "the piece to make room",
        () -> plan().boundsOf(OPENING).filter(box -> box.y > top + 50).isPresent());
  }

  /** The putt has half the power that plain green would need, so only the painted ice sinks it. */
  @Test
  @Order(4)
  void aGeneratedHoleThatHoldsItIsPlayedToTheCup() {
    desktop.press("F4", "Home");
    Await.until(
        "the generated hole, with its short Close button",
        () -> preview().boundsOf(BUTTON).filter(close -> close.width < 90).isPresent());

    desktop.press("Return");
    desktop.press(Collections.nCopies(10, "Down").toArray(String[]::new));
    desktop.press("space");

    Await.until("the result card", () -> preview().count(CREAM) > 12_000);
  }

  @Test
  @Order(5)
  void theHoleIsKeptWithThePieceInItsMiddle() {
    desktop.press("ctrl+F4");
    desktop.awaitTitle("Keep as a Hole");
    desktop.type("Kept");
    desktop.press("Return");
    desktop.awaitTitle("kept.golf");

    assertThat(WORKBENCH.read("kept.golf"))
        .contains("_.H._\n" + "    _.*._\n".repeat(5) + "    _.S._")
        .contains("bank at");
  }

  private static Screenshot plan() {
    return desktop.screenshot().within(PLAN);
  }

  private static Screenshot preview() {
    return desktop.screenshot().within(PREVIEW);
  }
}
