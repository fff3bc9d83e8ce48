package dev.puttsmith.workbench.runs.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.pieces.OrientedPiece;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceRole;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.NeighbourPieces;
import dev.puttsmith.workbench.core.ParState;
import dev.puttsmith.workbench.core.WorkbenchTestBase;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The library of a small project, and a piece as the shown hole. */
class LibraryTest extends WorkbenchTestBase {
  private static final String PIECES =
      """
      piece Cup { role finish map {
        ###
        #H#
        #.#
      } }
      piece Lane { role green tags easy map {
        #.#
        #.#
        #.#
      } }
      piece First { role green turns map {
        ###
        #..
        #.#
      } }
      """;

  private LibraryCatalogue catalogue;

  @BeforeEach
  void addPieces() {
    bench.write("pieces.golf", PIECES);
    bench.refresh();
    bench.ui.await(() -> bench.workspace.pieces().size() == 3);
    catalogue = new LibraryCatalogue(bench.workspace.pieces(), id -> Optional.empty());
  }

  private PieceSource show(int index) {
    PieceSource piece = bench.workspace.pieces().get(index);
    bench.selection.reveal(bench.file("pieces.golf"), piece.nameSpan());
    bench.ui.await(() -> bench.shown().id().equals(HoleId.of(piece)));
    return piece;
  }

  private static List<String> labels(List<LibraryItem> exhibits) {
    return exhibits.stream().map(item -> item.oriented().label()).toList();
  }

  @Test
  void piecesAreListedByRoleAndFiltered() {
    assertThat(labels(catalogue.all(LibraryFilter.NONE))).containsExactly("Lane", "First", "Cup");
    assertThat(
            labels(
                catalogue.all(new LibraryFilter(Optional.of(PieceRole.FINISH), Optional.empty()))))
        .containsExactly("Cup");
    assertThat(labels(catalogue.all(new LibraryFilter(Optional.empty(), Optional.of("easy")))))
        .containsExactly("Lane");
  }

  @Test
  void aSideListsEachWayInWhichAPieceFitsIt() {
    Piece lane = show(1).piece();

    assertThat(labels(catalogue.fitting(lane, Direction.UP, LibraryFilter.NONE)))
        .containsExactly("Lane", "First", "First (turned 90°)", "Cup");
    assertThat(catalogue.fitting(lane, Direction.LEFT, LibraryFilter.NONE)).isEmpty();
  }

  @Test
  void aPieceIsPaintedAsAHoleIsButItsParIsNotChecked() {
    PieceSource piece = show(2);

    assertThat(bench.paint(1, 1, 'z')).isTrue();

    assertThat(bench.shown().piece().orElseThrow().body().map().rows()).contains("#z.");
    assertThat(bench.session.checks().of(HoleId.of(piece))).isEqualTo(ParState.UNKNOWN);
  }

  @Test
  void aGhostLastsUntilItIsChosenAgainAndIsOnlyBesideItsOwnPiece() {
    NeighbourPieces neighbours = new NeighbourPieces(bench.workspace, bench.selection);
    PieceSource bend = show(2);
    show(1);

    neighbours.toggle(Direction.UP, HoleId.of(bend), Orientation.QUARTER);
    assertThat(neighbours.on(Direction.UP))
        .contains(new OrientedPiece(bend.piece(), Orientation.QUARTER));
    show(0);
    assertThat(neighbours.on(Direction.UP)).isEmpty();
    show(1);
    neighbours.toggle(Direction.UP, HoleId.of(bend), Orientation.QUARTER);
    assertThat(neighbours.on(Direction.UP)).isEmpty();
  }
}
