package dev.puttsmith.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.game.Art;
import dev.puttsmith.game.ArtifactDials;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.DecorationDials;
import dev.puttsmith.game.DeviceInfo;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.EffectsDials;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.PortalPairDials;
import dev.puttsmith.game.RunDials;
import dev.puttsmith.game.StageDials;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileDials;
import dev.puttsmith.game.pieces.ClearArea;
import dev.puttsmith.game.pieces.HoleGenerator;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceRole;
import dev.puttsmith.game.pieces.PieceTemplates;
import dev.puttsmith.game.pieces.Stage;
import dev.puttsmith.game.runs.Achievement;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.Rulebook;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.game.runs.Statistic;
import dev.puttsmith.game.runs.StatisticGoal;
import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.physics.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.IGrammarAccess;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunReadingTest {
  private final Snapshot snapshot = GolfTexts.read(RunSampleText.TEXT);

  @Test
  void theTextIsSoundAndTidy() {
    assertThat(snapshot.problems()).isEmpty();
    assertThat(snapshot.format().appliedTo(RunSampleText.TEXT)).isEqualTo(RunSampleText.TEXT);
  }

  @Test
  void aPieceHasItsClausesItsDevicesAndTheTilesInSight() {
    Piece lane = snapshot.pieces().get(1).piece();

    assertThat(lane)
        .isEqualTo(
            new Piece(
                lane.body(),
                PieceRole.GREEN,
                List.of("easy", "icy"),
                2,
                true,
                true,
                List.of(new ClearArea(new Cell(1, 0), new Cell(3, 1)))));
    assertThat(lane.body().devices())
        .containsExactly(
            DeviceKind.BUMPER.at(
                new Point(1, 2),
                new Dials(Map.of("radius", 0.3, "kick", 2.0)),
                Optional.empty(),
                DeviceInfo.NONE.withPreset("Kicker")),
            new PortalPair(
                "North",
                new Point(1, 4),
                new Point(3, 1),
                true,
                Dials.NONE.with(PortalPairDials.EXIT, 90)),
            new Bank(new Point(3.5, 2), new Point(3, 2.5)),
            DeviceKind.PAD.at(new Point(3, 4)).with(DirectedGadgetDials.ANGLE, 10));
    assertThat(lane.body().map().ownTileAt(new Cell(1, 1)))
        .contains(
            new OwnTile(
                "Ice",
                "Thin ice",
                'i',
                Tile.SAND,
                OptionalInt.of(0xbfe9ff),
                Dials.NONE.with(TileDials.FRICTION, 0.3),
                Optional.empty()));
    assertThat(lane.body().theme().colour(ThemeColour.SKY)).isEqualTo(0x334477);
  }

  @Test
  void aRunKeepsItsOwnDialsApartFromThoseOfItsStages() {
    Run run = snapshot.runs().get(0).run();

    assertThat(run.dials().stated()).isEqualTo(Map.of("holes", 3.0, "health", 12.0));
    assertThat(run.recipe().stages())
        .containsExactly(new Stage(1, 2, List.of("easy"), Dials.NONE.with(StageDials.DEVICES, 1)));
    assertThat(List.of(run.recipe().columns(), run.recipe().rows(), run.recipe().side()))
        .containsExactly(2, 3, 5);
    assertThat(run.recipe().scatter()).isEqualTo(snapshot.presets());
    assertThat(run.meetings())
        .extracting(Run.ScheduledEncounter::hole, met -> met.encounter().title())
        .containsExactly(tuple(3, "Warden"));
    assertThat(new HoleGenerator(run.recipe()).generate(1, 1).hole().hasTeeAndCup()).isTrue();
  }

  @Test
  void theRulebookHoldsAllThatIsInSight() {
    Rulebook book = snapshot.rulebook();

    assertThat(book.runs())
        .extracting(Run::after)
        .containsExactly(Optional.empty(), Optional.of("First"));
    assertThat(book.golfers())
        .containsExactly(
            new Gear(
                "Lefty",
                "Lefty",
                "",
                Dials.NONE.with(EffectsDials.POWER, 1.1),
                Optional.of(new StatisticGoal(Statistic.WINS, 1))));
    assertThat(book.clubs()).extracting(Gear::description).containsExactly("Plain.");
    assertThat(book.artifacts())
        .extracting(Artifact::name, Artifact::bad)
        .containsExactly(tuple("BigCup", false), tuple("Tiny", true));
    assertThat(book.achievements())
        .extracting(Achievement::goal)
        .containsExactly(new StatisticGoal(Statistic.WINS, 2));
  }

  @Test
  void anErrorInAnythingThatARunIsMadeOfIsOneOfItsErrors() {
    for (String right :
        List.of(
            "friction 30%",
            "kick 1.5", "angle 45", "weight 2\n", "odds 70%", "cup 0.8", "power 110%")) {
      Snapshot faulty =
          GolfTexts.read(RunSampleText.TEXT.replace(right, right.replace(" ", " 99999")));

      assertThat(faulty.runs().get(0).errors()).as(right).hasSize(1).isEqualTo(faulty.problems());
    }
  }

  @Test
  void theOutlineHasALineForEachDeclaration() {
    assertThat(snapshot.outline().stream().map(node -> node.label() + ": " + node.detail()))
        .hasSize(14)
        .contains(
            "Ice: tile i",
            "Kicker: bumper",
            "Porch: start piece",
            "First: run of 3 holes",
            "Tiny: consequence");
  }

  /** The grammar names no dial, so this catches one that is spelt like a keyword of its place. */
  @Test
  void everyDialOfTheGameCanBeWritten() {
    Map<String, List<Dial>> places = new LinkedHashMap<>();
    for (DeviceKind kind : DeviceKind.values()) {
      places.put("piece A { " + kind.keyword() + " at (0, 0) %s }", kind.dials());
      places.put("preset A { " + kind.keyword() + " %s }", kind.dials());
    }
    for (Encounter.Kind game : Encounter.Kind.values()) {
      places.put("encounter A { game " + game + " %s }", game.dials());
    }
    places.put("tile A { %s }", TileDials.DIALS);
    places.put("theme A { decoration flag %s }", DecorationDials.DIALS);
    places.put(
        "run A { stage 1 %s }",
        Stream.concat(StageDials.DIALS.stream(), RunDials.DIALS.stream()).toList());
    places.put("club A { %s }", EffectsDials.DIALS);
    places.put("artifact A { %s }", ArtifactDials.DIALS);
    places.forEach(
        (place, dials) -> {
          String text =
              place.formatted(
                  dials.stream()
                      .map(dial -> dial.keyword() + " " + dial.standard())
                      .collect(Collectors.joining(" ")));

          assertThat(GolfTexts.codes(GolfTexts.read(text)))
              .as(text)
              .isSubsetOf("missing-clause", "no-hole", "no-effect");
        });
  }

  @Test
  void everyKeywordIsStillAName() {
    Set<String> keywords =
        GrammarUtil.getAllKeywords(
            GolfLanguage.injector().getInstance(IGrammarAccess.class).getGrammar());
    for (String word : keywords.stream().filter(StarterText::isName).toList()) {
      ProblemAssert.noneIn(
          """
          course $ { holes $ physics $ theme $ }
          physics $ {}
          player $ {}
          theme $ {}
          tile $ { glyph "i" }
          preset $ { pickup }
          hole $ { physics $ portal $ at (1, 0) to (2, 0) place $ at (3, 0) theme $ map { S..iH } }
          """
              .replace("$", word));
    }
  }

  @Test
  void artIsFoundFromTheFileThatNamesIt(@TempDir Path folder) throws IOException {
    Path art = Files.createDirectories(folder.resolve("100% #1"));
    Files.writeString(art.resolve("kit.golf"), "preset K { bumper model \"k.glb\" size 2 }");
    Path file =
        Files.writeString(
            folder.resolve("a.golf"),
            "use \"100% #1\"\n"
                + GolfTexts.holeWith("S..H", "place K at (1, 0)", "place K at (2, 0) size 3"));
    Project project = Project.at(folder);

    assertThat(project.snapshot(file).holes().get(0).hole().devices())
        .extracting(device -> ((Gadget) device).art().orElseThrow())
        .containsExactly(
            new Art(Art.Kind.MODEL, art.resolve("k.glb").toString(), 2),
            new Art(Art.Kind.MODEL, art.resolve("k.glb").toString(), 3));
    assertThat(GolfTexts.codes(project.snapshot(art.resolve("kit.golf"))))
        .containsExactly("missing-file");

    Files.createFile(art.resolve("k.glb"));
    project.forget(art.resolve("k.glb"));
    assertThat(GolfTexts.codes(project.snapshot(art.resolve("kit.golf"))))
        .containsExactly("wrong-file");

    Files.writeString(art.resolve("k.glb"), "glTF\2\0\0\0\030\0\0\0\4\0\0\0JSON{}  ");
    project.forget(art.resolve("k.glb"));
    assertThat(project.snapshot(art.resolve("kit.golf")).problems()).isEmpty();
  }

  @Test
  void aPieceIsJudgedAgainWhenAFileThatItDoesNotUseChanges(@TempDir Path folder)
      throws IOException {
    Project project = Project.at(folder);
    Path start = folder.resolve("start.golf");
    Path finish = folder.resolve("finish.golf");
    Files.writeString(
        start, project.fileOf(PieceTemplates.starter("A", PieceRole.START, 16), start));
    Files.createFile(finish);
    project.files();
    assertThat(GolfTexts.codes(project.snapshot(start))).containsExactly("unmatched-opening");

    project.put(
        finish, project.fileOf(PieceTemplates.starter("B", PieceRole.FINISH, 16), finish), 1);

    assertThat(project.snapshot(start).problems()).isEmpty();
  }
}
