package dev.puttsmith.workbench.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.Placement;
import dev.puttsmith.game.pieces.Role;
import dev.puttsmith.workbench.session.HoleId;
import dev.puttsmith.workbench.session.Neighbours;
import dev.puttsmith.workbench.session.OnBench;
import dev.puttsmith.workbench.session.ParState;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The library of a small project, and a piece as the shown hole. */
class LibraryTest extends OnBench {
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

  private Catalogue catalogue;

  @BeforeEach
  void addPieces() {
    bench.write("pieces.golf", PIECES);
    bench.workspace.refresh();
    bench.ui.await(() -> bench.workspace.pieces().size() == 3);
    catalogue = new Catalogue(bench.workspace.pieces(), id -> Optional.empty());
  }

  private PieceSource show(int index) {
    PieceSource piece = bench.workspace.pieces().get(index);
    bench.selection.reveal(bench.file("pieces.golf"), piece.nameSpan());
    bench.ui.await(() -> bench.shown().id().equals(HoleId.of(piece)));
    return piece;
  }

  private static List<String> labels(List<Exhibit> exhibits) {
    return exhibits.stream().map(exhibit -> exhibit.placement().label()).toList();
  }

  @Test
  void piecesAreListedByRoleAndFiltered() {
    assertThat(labels(catalogue.all(Filter.NONE))).containsExactly("Lane", "First", "Cup");
    assertThat(labels(catalogue.all(new Filter(Optional.of(Role.FINISH), Optional.empty()))))
        .containsExactly("Cup");
    assertThat(labels(catalogue.all(new Filter(Optional.empty(), Optional.of("easy")))))
        .containsExactly("Lane");
  }

  @Test
  void aSideListsEachWayInWhichAPieceFitsIt() {
    Piece lane = show(1).piece();

    assertThat(labels(catalogue.fitting(lane, Direction.UP, Filter.NONE)))
        .containsExactly("Lane", "First", "First (turned 90°)", "Cup");
    assertThat(catalogue.fitting(lane, Direction.LEFT, Filter.NONE)).isEmpty();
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
    Neighbours neighbours = new Neighbours(bench.workspace, bench.selection);
    PieceSource bend = show(2);
    show(1);

    neighbours.toggle(Direction.UP, HoleId.of(bend), Orientation.QUARTER);
    assertThat(neighbours.on(Direction.UP))
        .contains(new Placement(bend.piece(), Orientation.QUARTER));
    show(0);
    assertThat(neighbours.on(Direction.UP)).isEmpty();
    show(1);
    neighbours.toggle(Direction.UP, HoleId.of(bend), Orientation.QUARTER);
    assertThat(neighbours.on(Direction.UP)).isEmpty();
  }
}
