package dev.puttsmith.workbench.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.mesh.ModelPart;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.TestUiRealm;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class PreviewSceneBuilderTest {
  private final TestUiRealm ui = new TestUiRealm();
  private final List<PreviewScene> shown = new ArrayList<>();
  private final PreviewSceneBuilder sceneBuilder =
      new PreviewSceneBuilder(ui, scene -> scene.ifPresent(shown::add));

  @Test
  void onlyTheLatestRequestIsShown() {
    request(HeadlessPreview.holeOf("H S"));
    request(HeadlessPreview.holeOf("H . S"));
    request(HeadlessPreview.holeOf("H . . S"));
    assertThat(shown).isEmpty();

    ui.awaitJobs();

    assertThat(shown)
        .extracting(previewScene -> previewScene.hole().map().height())
        .containsExactly(4);
  }

  @Test
  void anEditThatTheBallCannotFeelBuildsNothing() {
    request(HeadlessPreview.FIRST_PUTT);
    sceneBuilder.awaitPending();

    request(HeadlessPreview.FIRST_PUTT.withTitle("Renamed"));

    assertThat(shown)
        .extracting(previewScene -> previewScene.hole().title())
        .containsExactly("Test", "Renamed");
    assertThat(shown.get(1).model()).isSameAs(shown.get(0).model());
  }

  @Test
  void anEditKeepsTheMeshesThatItDoesNotReach() {
    request(HeadlessPreview.holeOf("H . S"));
    ui.awaitJobs();

    request(HeadlessPreview.holeOf("H z S"));
    ui.awaitJobs();

    assertThat(shown.get(1).model().parts())
        .filteredOn(shown.get(0).model().parts()::contains)
        .extracting(ModelPart::name)
        .contains("garden")
        .doesNotContain("course");
  }

  @Test
  void plantingIsShownAtOnce() {
    Feature tree = Feature.of(FeatureKind.TREE, List.of(new Point(-1, 0)));
    Hole bare = HeadlessPreview.holeOf("H S");
    request(bare);
    sceneBuilder.awaitPending();

    request(bare.withLand(new Land(List.of(), List.of(), List.of(tree))));
    ui.awaitJobs();

    assertThat(shown.get(1).model().parts()).anyMatch(part -> part.name().startsWith("trees"));
  }

  @Test
  void aWholeSiteIsShownWithItsTotalParAndHasNoBall() {
    Hole hole = HeadlessPreview.holeOf("H S").withPar(OptionalInt.of(2));
    Course course = new Course("Pair", "A Pair", List.of(hole, hole.withName("Other")));

    sceneBuilder.request(new HoleId(Path.of("pair.golf"), "Pair site"), course);
    ui.awaitJobs();

    assertThat(shown.get(0).hole().title()).isEqualTo("A Pair");
    assertThat(shown.get(0).hole().par()).hasValue(4);
    assertThat(shown.get(0).scene()).isEmpty();
    assertThat(shown.get(0).model().parts()).anyMatch(part -> part.name().startsWith("Other/"));
  }

  @Test
  void onlyAnotherHoleMakesTheSceneOnShowTheWrongOne() {
    request(HeadlessPreview.holeOf("H S"));
    assertThat(sceneBuilder.isChangingHoles()).isTrue();
    ui.awaitJobs();
    request(HeadlessPreview.holeOf("H . S"));
    assertThat(sceneBuilder.isChangingHoles()).isFalse();
    request(Hole.of("Another", TileMap.of("S H")));
    assertThat(sceneBuilder.isChangingHoles()).isTrue();
  }

  private void request(Hole hole) {
    sceneBuilder.request(HeadlessPreview.idOf(hole), hole, true);
  }
}
