package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HoleLayer;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.SolverProgress;
import dev.puttsmith.solver.suggest.EditSearch;
import dev.puttsmith.solver.suggest.Suggestion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuggestCommandTest {
  private static final String DOGLEG =
      "hole Dogleg { // kept\n  map {\n    ......\n    .H....\n    ......\n    ####..\n    ......\n    ......\n    ..####\n    ......\n    ....S.\n  }\n}\n";
  private static final String[] OTHER_MAPS = {
    "H.... ####. ..... .#### ....S", "..H.. .z.z. ..O.. ..... .~.~. ..... ..S..",
        "H...... ....... ..###.. ..###.. ....... ......S",
        "...H... ....... .#####. ....... ...S...",
        "H..~... ...~... ...~... ....... ~~~~... S......",
    ".H.__ ...__ ...__ ..... ....S", "H.#.... ..#.##. ..#.#.. ....#.S",
        "F.....7 .H##... ..##... ####... S.....J", "zzHzz z...z ..O.. .O.O. ..... ..... ..S..",
        "H......... ########.. .......... ..######## .........S"
  };

  @TempDir private Path folder;

  @Test
  void anAppliedSuggestionHasThePar() throws IOException {
    Path file = Files.writeString(folder.resolve("a.golf"), DOGLEG);

    CommandCall call = CommandCall.in(folder, "suggest @ --hole Dogleg --par 2 --json --apply 1");

    JsonObject first = call.json().getAsJsonArray("suggestions").get(0).getAsJsonObject();
    assertThat(first.get("expected").getAsDouble()).isLessThan(2);
    assertThat(file)
        .hasContent(first.get("text").getAsString())
        .content()
        .contains("par 2", "// kept");
    assertThat(CommandCall.in(folder, "par --draft @").out()).contains("par 2, as suggested");
    assertThat(CommandCall.in(folder, "suggest @").out()).contains("is a par 2 already");
  }

  @Test
  void aSymmetricHoleStaysSoOnAnyNumberOfThreads() {
    Hole hole =
        EditSearch.forPar(Hole.of("A", TileMap.of("..H.. ..... .#.#. ..... ..... ..S..")), 3);

    List<Suggestion> found = search(hole, Set.of(HoleLayer.SHAPES), 2);

    assertThat(found)
        .isNotEmpty()
        .isEqualTo(search(hole, Set.of(HoleLayer.SHAPES), 1))
        .allSatisfy(
            each -> {
              assertThat(Orientation.MIRRORED.of(each.hole().map())).isEqualTo(each.hole().map());
              assertThat(each.hole().devices()).isEmpty();
            });
    assertThat(found).map(Suggestion::changes).isSorted();
  }

  @Test
  void itSaysSoWhenLocksLeaveNothingToChange() throws IOException {
    Path file = Files.writeString(folder.resolve("a.golf"), DOGLEG);

    CommandCall call = CommandCall.in(folder, "suggest @ --par 2 --lock ground --apply 1");

    assertThat(call.out()).contains("No small edit was found that makes it a par 2");
    assertThat(call.status()).isEqualTo(1);
    assertThat(file).hasContent(DOGLEG);
  }

  @Test
  void itNeedsSomethingToAimAt() throws IOException {
    Files.writeString(folder.resolve("a.golf"), DOGLEG);

    assertThat(CommandCall.in(folder, "suggest @").err()).contains("neither goals nor a par");
    assertThat(CommandCall.in(folder, "suggest @ --par 1").err())
        .contains("--par must be from 2 to 99");
  }

  @Test
  @Tag("full")
  void mostOfTwentyHolesCanBeMadeOneStrokeLongerOrShorter() throws IOException {
    Path course = Path.of(System.getProperty("puttsmith.home"), "examples/impossible/course.golf");
    List<Hole> holes =
        Stream.concat(
                Project.at(course).snapshot(course).courses().get(0).course().holes().stream(),
                Stream.of(OTHER_MAPS).map(rows -> Hole.of("A", TileMap.of(rows))))
            .toList();
    int helped = 0;
    for (int i = 0; i < holes.size(); i++) {
      int now =
          ParCheck.draft().run(holes.get(i), SolverProgress.NONE).suggestedPar().orElseThrow();
      int par = now > 2 && i % 3 > 0 ? now - 1 : now + 1;
      List<Suggestion> found = search(EditSearch.forPar(holes.get(i), par), Set.of(), 2);
      for (Suggestion each : found) {
        ParReport full =
            ParCheck.full().withPlayers(List.of()).run(each.hole(), SolverProgress.NONE);
        assertThat(full.suggestedPar()).hasValue(par);
        assertThat(full.traps()).isEmpty();
      }
      helped += found.isEmpty() ? 0 : 1;
    }
    assertThat(helped).isGreaterThanOrEqualTo(16);
  }

  private static List<Suggestion> search(Hole hole, Set<HoleLayer> locked, int threads) {
    return new EditSearch(hole, locked, any -> true, threads).run(SolverProgress.NONE);
  }
}
