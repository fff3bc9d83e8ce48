package dev.puttsmith.workbench.runs.seeds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.core.preview.PreviewContent;
import dev.puttsmith.workbench.runs.HoleRequest;
import dev.puttsmith.workbench.runs.RunWorkbenchTestBase;
import dev.puttsmith.workbench.widgets.cards.CardContent;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SeedsModelTest extends RunWorkbenchTestBase {
  private static final Cell MIDDLE = new Cell(0, 1);

  private SeedsModel seeds;
  private SeedFilter filter;

  @BeforeEach
  void openTheSheet() {
    filter = new SeedFilter(bench.ui);
    seeds =
        made(
            () ->
                new SeedsModel(
                    chosen, bed, new ManualLayoutStore(bench.folders, bench.workspace), filter));
    catchUp();
  }

  @Test
  void theSheetHoldsTheChosenSeedAndOffersItToThePreview() {
    chosen.chooseSeed(205);
    catchUp();

    CardContent cardContent = seeds.cardAt(seeds.chosenPlace());
    assertThat(seeds.seedAt(0)).isEqualTo(201);
    assertThat(cardContent.title()).isEqualTo("Seed 205");
    assertThat(cardContent.caption()).matches("par \\d");
    assertThat(feature().hole().hint()).isEqualTo("Short Run, hole 1, seed 205");
    assertThat(feature().hole().map()).isEqualTo(cardContent.hole().orElseThrow().map());
  }

  @Test
  void theLastSheetEndsWithTheLargestSeed() {
    chosen.chooseSeed(Integer.MAX_VALUE);

    assertThat(seeds.seedAt(seeds.sheetSize() - 1)).isEqualTo(Integer.MAX_VALUE);
  }

  @Test
  void theSheetCanShowOnlyTheHolesWithOnePiece() {
    edit("weight 0\n  map {\n    ...\n    ...\n    ...", "map {\n    #.#\n    .z.\n    #.#");
    catchUp();
    filter.choose(Optional.of("Wide"));
    filter.follow(Optional.of(runSnapshot().run().recipe()), 1, 1);
    finishJobs();

    assertThat(seeds.sheetSize()).isBetween(400, 600);
    for (int place = 0; place < 10; place++) {
      assertThat(bed.completeNow(new HoleRequest(seeds.seedAt(place), 1)).hole().map().rows())
          .contains(".z.");
    }
  }

  @Test
  void aLibraryThatCannotMakeAHoleSaysWhichSideLacksAPartner() {
    edit("#.#\n    #.. // lane\n    #.#", "..#\n    #..\n    ..#");
    catchUp();

    assertThat(seeds.sheetSize()).isZero();
    assertThat(seeds.remark().severity()).isEqualTo(Severity.ERROR);
    assertThat(seeds.remark().words()).contains("top side", "Start");
    assertThat(seeds.finished()).isEmpty();
  }

  @Test
  void whatFitsIsOfferedFirstAndWhatDoesNotIsMarked() {
    seeds.layByHand(true);
    List<SlotCandidate> offered = seeds.candidatesFor(MIDDLE);
    assertThat(offered).extracting(each -> each.content().title()).startsWith("No piece", "Lane");

    SlotCandidate wide =
        offered.stream()
            .filter(each -> each.content().title().equals("Wide"))
            .findFirst()
            .orElseThrow();
    seeds.place(MIDDLE, wide.placement());

    assertThat(wide.fits()).isFalse();
    assertThat(seeds.laid().orElseThrow().unmatched()).contains(new Cell(0, 3), new Cell(1, 6));
    assertThat(seeds.remark().words()).contains("does not match");
    assertThat(feature().playable()).isFalse();
    assertThat(seeds.fault().orElseThrow()).startsWith("No way leads");
  }

  @Test
  void handiworkFollowsEditsAndOutlastsALookAtTheSheet() {
    seeds.layByHand(true);
    seeds.place(MIDDLE, seeds.candidatesFor(MIDDLE).get(1).placement());
    edit("#.. // lane", "#.z");
    catchUp();
    assertThat(seeds.finished().orElseThrow().map().rows()).contains("#.z");

    seeds.place(MIDDLE, Optional.empty());
    seeds.layByHand(false);
    seeds.layByHand(true);

    assertThat(seeds.laid().orElseThrow().grid().at(MIDDLE)).isEmpty();
  }

  @Test
  void everyChangeOfTheGridCanBeUndoneAndRedone() {
    layTheWidePiece();
    seeds.copySeed();
    seeds.clear();
    seeds.clear();

    seeds.undo();
    assertThat(inTheMiddle()).contains("Lane");
    seeds.undo();
    assertThat(inTheMiddle()).contains("Wide");
    seeds.undo();
    assertThat(seeds.canUndo()).isFalse();
    seeds.redo();
    assertThat(inTheMiddle()).contains("Wide");
  }

  @Test
  void eachRunKeepsItsGridThroughOtherSeedsAndRuns() {
    layTheWidePiece();

    chosen.chooseSeed(7);
    chosen.choose(chosen.all().get(1));
    catchUp();
    assertThat(inTheMiddle()).contains("Lane");
    seeds.clear();
    chosen.choose(chosen.all().get(0));
    catchUp();

    assertThat(inTheMiddle()).contains("Wide");
    assertThat(seeds.canUndo()).isTrue();
  }

  @Test
  void theGridIsThereAtTheNextStartThoughItsRunAndItsPieceWereRenamed() {
    layTheWidePiece();
    edit("run Short", "run Brief");
    edit("piece Wide", "piece Broad");

    openTheSheet();
    seeds.layByHand(true);

    assertThat(inTheMiddle()).contains("Broad");
  }

  @Test
  void theGridFollowsItsRunToAnotherFile() throws IOException {
    layTheWidePiece();

    Files.move(bench.file("runs.golf"), bench.file("games.golf"));
    bench.refresh();
    bench.ui.await(() -> bench.snapshot("runs.golf") == null && !chosen.all().isEmpty());
    catchUp();

    assertThat(inTheMiddle()).contains("Wide");
  }

  @Test
  void aPieceThatHasLostItsSlotIsNamedAndComesBack() {
    layTheWidePiece();

    edit("grid 1 by 3", "grid 1 by 2");
    catchUp();
    assertThat(seeds.remark().words()).endsWith("again: Start");

    edit("grid 1 by 2", "grid 1 by 3");
    catchUp();
    assertThat(seeds.laid().orElseThrow().grid().filled()).hasSize(3);
  }

  private void layTheWidePiece() {
    seeds.layByHand(true);
    seeds.place(
        MIDDLE,
        seeds.candidatesFor(MIDDLE).stream()
            .filter(each -> each.content().title().equals("Wide"))
            .findFirst()
            .orElseThrow()
            .placement());
  }

  private Optional<String> inTheMiddle() {
    return seeds.laid().orElseThrow().grid().at(MIDDLE).map(laid -> laid.piece().name());
  }

  private void catchUp() {
    seeds.follow(chosen.runSnapshot());
    seeds.requestHoles(List.of());
    finishJobs();
  }

  private PreviewContent.SingleHole feature() {
    return (PreviewContent.SingleHole) seeds.content();
  }
}
