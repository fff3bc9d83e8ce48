package dev.puttsmith.workbench.seeds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.cards.Face;
import dev.puttsmith.workbench.preview.Bill;
import dev.puttsmith.workbench.runs.OnRunBench;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SeedsTest extends OnRunBench {
  private static final Cell MIDDLE = new Cell(0, 1);

  private Seeds seeds;

  @BeforeEach
  void openTheSheet() {
    seeds = made(() -> new Seeds(chosen, bed));
    catchUp();
  }

  @Test
  void theSheetHoldsTheChosenSeedAndOffersItToThePreview() {
    chosen.chooseSeed(205);
    catchUp();

    Face face = seeds.faceAt(seeds.chosenPlace());
    assertThat(seeds.seedAt(0)).isEqualTo(201);
    assertThat(face.title()).isEqualTo("Seed 205");
    assertThat(face.caption()).matches("par \\d");
    assertThat(feature().hole().hint()).isEqualTo("Short Run, hole 1, seed 205");
    assertThat(feature().hole().map()).isEqualTo(face.hole().orElseThrow().map());
  }

  @Test
  void theLastSheetEndsWithTheLargestSeed() {
    chosen.chooseSeed(Integer.MAX_VALUE);

    assertThat(seeds.seedAt(seeds.sheetSize() - 1)).isEqualTo(Integer.MAX_VALUE);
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
    List<Candidate> offered = seeds.candidatesFor(MIDDLE);
    assertThat(offered).extracting(each -> each.face().title()).startsWith("No piece", "Lane");

    Candidate wide =
        offered.stream()
            .filter(each -> each.face().title().equals("Wide"))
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

  private void catchUp() {
    seeds.follow(chosen.edition());
    seeds.want(List.of());
    finishJobs();
  }

  private Bill.Feature feature() {
    return (Bill.Feature) seeds.bill();
  }
}
