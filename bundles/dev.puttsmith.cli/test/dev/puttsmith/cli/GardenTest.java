package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.HoleFootprint;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.game.sites.StandardsViolation;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.LoopFixture;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.Trig;
import dev.puttsmith.physics.WindmillFixture;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.SolverProgress;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The figures of the garden example. */
class GardenTest {
  private static Course garden;
  private static List<HoleFootprint> plats;

  @BeforeAll
  static void readTheExample() throws IOException {
    Path file = Path.of(System.getProperty("puttsmith.home"), "examples/garden/course.golf");
    garden = Project.at(file).snapshot(file).courses().get(0).course();
    plats = PlacedHole.allOf(garden).stream().map(HoleFootprint::of).toList();
  }

  @ParameterizedTest
  @CsvSource({
    "1, The Welcome, 2, 3.5, 0, '', roses",
    "2, The Cascade, 3, 5, 0.3, chicane stone stone, ferns",
    "3, The Bridge, 3, 6, 0.3, bridge, moss",
    "4, The Spiral, 3, 7, 0.5, spiral stone stone stone mound, alpines",
    "5, The Windmill, 4, 8, 0.5, loop windmill, tulips",
    "6, The Tunnel, 3, 5.5, 0.4, tunnel, wildflowers",
    "7, The Stepping Stones, 3, 5, 0.3, stones mound, maple",
    "8, The Ravine, 3, 6, 0.4, jump, grasses",
    "9, The Grand Finale, 3, 6, 0, pinwheel pinwheel pinwheel pinwheel mound bell, flowers"
  })
  void eachHoleHasItsFigures(
      int number,
      String title,
      int par,
      double length,
      double drop,
      String obstacles,
      String planting) {
    HoleFootprint holeFootprint = plats.get(number - 1);
    Hole hole = holeFootprint.hole();

    assertThat(hole.title()).isEqualTo(title);
    assertThat(hole.par()).hasValue(par);
    assertThat(holeFootprint.length()).isCloseTo(length, within(0.01));
    assertThat(holeFootprint.drop()).isCloseTo(drop, within(0.001));
    assertThat(obstaclesOf(hole)).isEqualTo(obstacles);
    assertThat(hole.land().features()).extracting(Feature::look).contains(planting);
  }

  @Test
  void itFallsThreeMetresToAndFroInsideFifteenByTen() {
    Bounds all =
        plats.stream()
            .map(holeFootprint -> holeFootprint.bounds().orElseThrow())
            .reduce(Bounds::with)
            .orElseThrow();
    Bounds site = new Bounds(0, 0, 15, 10);

    assertThat(all.with(site)).isEqualTo(site);
    assertThat(plats.get(0).tee().orElseThrow().z() - plats.get(8).cup().orElseThrow().z())
        .isCloseTo(3, within(0.001));
    assertThat(plats)
        .map(
            holeFootprint ->
                Trig.sinDegrees(holeFootprint.placed().heading()) > 0 ? "east" : "west")
        .containsExactly("east", "east", "west", "west", "east", "west", "west", "east", "east");
  }

  @Test
  void theFifthIsHoledThroughLoopAndWindmill() {
    Hole hole = garden.holes().get(4);
    PhysicsScene scene = hole.scene();
    WindmillFixture windmillFixture = scene.layout().all(WindmillFixture.class).get(0);

    assertThat(scene.layout().all(LoopFixture.class))
        .extracting(LoopFixture::radius)
        .containsExactly(0.3);
    assertThat(
            List.of(
                windmillFixture.top(),
                windmillFixture.opening(),
                windmillFixture.period(),
                windmillFixture.blades()))
        .isEqualTo(List.of(1.5, 0.15, 4.0, 4));
    assertThat(
            IntStream.rangeClosed(4000, 6000)
                .mapToObj(
                    speed ->
                        scene.play(
                            new Shot(scene.layout().tee(), 12 + speed % 11, speed / 1000.0, 0.42))))
        .filteredOn(shot -> shot.outcome() == ShotOutcome.HOLED)
        .isNotEmpty()
        .allSatisfy(
            shot ->
                assertThat(shot.events())
                    .extracting(ShotEvent::kind)
                    .contains(ShotEvent.Kind.LOOP));
  }

  @Test
  void itPlaysLikeItsCard() {
    List<ParReport> reports =
        garden.holes().stream()
            .map(hole -> ParCheck.draft().run(hole, SolverProgress.NONE))
            .toList();
    List<Double> scores = reports.stream().map(report -> report.score().orElseThrow()).toList();

    assertThat(reports)
        .allSatisfy(
            report ->
                assertThat(report.suggestedPar().orElseThrow())
                    .isCloseTo(report.declaredPar().orElseThrow(), within(1)));
    assertThat(reports.stream().mapToInt(report -> report.suggestedPar().orElseThrow()).sum())
        .isCloseTo(27, within(2));
    assertThat(scores.get(4)).as("the windmill").isEqualTo(Collections.max(scores));
    assertThat(scores.get(3)).as("the spiral").isGreaterThan(Collections.min(scores));
  }

  @Test
  void itMeetsItsStandardsForThoseWhoWalkIt() {
    assertThat(garden.standards().stated())
        .containsKeys("minPathWidth", "maxPathGrade", "maxFall", "standingRoom");
    assertThat(StandardsViolation.of(garden)).isEmpty();
  }

  @Test
  void itsModelHasRealMaterialsLampsAndCopiesOfPlantsWithinEachHole(@TempDir Path folder)
      throws IOException {
    assertThat(
            CommandCall.in(folder, "export ~/examples/garden --format gltf --out @/out").status())
        .isZero();
    ByteBuffer glb =
        ByteBuffer.wrap(Files.readAllBytes(folder.resolve("out/course.glb")))
            .order(ByteOrder.LITTLE_ENDIAN);
    JsonObject model =
        JsonParser.parseString(new String(glb.array(), 20, glb.getInt(12), StandardCharsets.UTF_8))
            .getAsJsonObject();
    Function<String, Stream<JsonObject>> all =
        name -> model.getAsJsonArray(name).asList().stream().map(JsonElement::getAsJsonObject);
    List<JsonObject> tulips =
        all.apply("nodes")
            .filter(node -> node.get("name").getAsString().matches("Windmill-planting-.*tulips.*"))
            .toList();

    assertThat(glb.capacity()).isLessThan(25_000_000);
    assertThat(
            all.apply("materials")
                .filter(
                    material ->
                        material.has("normalTexture")
                            && material
                                .getAsJsonObject("pbrMetallicRoughness")
                                .keySet()
                                .containsAll(
                                    List.of("baseColorTexture", "metallicRoughnessTexture")))
                .map(material -> material.get("name").getAsString()))
        .contains("turf", "stone", "timber", "gravel", "water", "glass");
    assertThat(tulips).hasSizeGreaterThan(50);
    assertThat(tulips.stream().map(node -> node.get("mesh")).distinct()).hasSizeLessThan(6);
    assertThat(
            model
                .getAsJsonObject("extensions")
                .getAsJsonObject("KHR_lights_punctual")
                .getAsJsonArray("lights"))
        .hasSizeGreaterThan(10);
  }

  private static String obstaclesOf(Hole hole) {
    Stream<String> sections =
        hole.land().lanes().get(0).sections().stream()
            .map(Section::kind)
            .filter(SectionKind::obstacle)
            .map(SectionKind::keyword);
    Stream<String> gadgets =
        hole.devices().stream().map(device -> ((Gadget) device).kind().keyword());
    return Stream.concat(sections, gadgets).collect(Collectors.joining(" "));
  }
}
