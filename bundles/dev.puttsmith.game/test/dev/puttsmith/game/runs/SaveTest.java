package dev.puttsmith.game.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.fail;

import dev.puttsmith.game.SeededRandom;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.data.BadDataException;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.encounters.EncounterBot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SaveTest {
  private static final List<Object> JUNK =
      List.of("junk", -1, 1e12, 0.5, true, List.of(), Map.of());

  @Property(tries = 25, seed = "1")
  void aRunThatIsSavedAtEveryMoveEndsLikeOneThatIsNot(@ForAll int seed) {
    Career career = new Career(TestRulebook.RULES);
    Career reloaded = new Career(TestRulebook.RULES);
    Run run = seed % 2 == 0 ? TestRulebook.SHORT : TestRulebook.LONG;
    RunState straight =
        RunState.start(career, TestRulebook.SUPPLY, run, career.defaultLoadout(), seed);
    RunState resumed =
        RunState.start(reloaded, TestRulebook.SUPPLY, run, career.defaultLoadout(), seed);
    EncounterBot bot = new EncounterBot(false);
    EncounterBot twin = new EncounterBot(false);

    for (int move = 0; !straight.isOver(); move++) {
      reloaded = Career.restore(TestRulebook.RULES, DataReader.of(asJsonGivesIt(reloaded.save())));
      resumed =
          RunState.restore(
              reloaded, TestRulebook.SUPPLY, DataReader.of(asJsonGivesIt(resumed.save())));
      move(straight, bot, SeededRandom.of(seed, move));
      move(resumed, twin, SeededRandom.of(seed, move));

      assertThat(resumed.save()).isEqualTo(straight.save());
    }
    assertThat(resumed.result()).isEqualTo(straight.result());
    assertThat(reloaded.save()).isEqualTo(career.save());
  }

  @Property(tries = 300, seed = "2")
  void damageIsRefusedOrHarmless(@ForAll int seed) {
    SeededRandom random = SeededRandom.of(seed);
    RunState runState = TestRulebook.runState(TestRulebook.SHORT, seed);
    EncounterBot bot = new EncounterBot(false);
    runState.jumpTo(1 + random.below(3), 10);
    for (int moves = random.below(16); moves > 0 && !runState.isOver(); moves--) {
      move(runState, bot, random);
    }
    DataReader damaged = DataReader.of(damage(runState.save(), random));

    RunState restored;
    try {
      restored = RunState.restore(new Career(TestRulebook.RULES), TestRulebook.SUPPLY, damaged);
    } catch (BadDataException refusal) {
      assertThat(refusal).hasMessageMatching(".+ (should|is|names|was) .+");
      return;
    }

    for (int move = 0; move < 3 && !restored.isOver(); move++) {
      move(restored, bot, random);
      assertThat(restored.health()).isBetween(restored.isOver() ? 0 : 1, restored.mostHealth());
    }
    DataReader saved = DataReader.of(restored.save());
    assertThat(
            RunState.restore(new Career(TestRulebook.RULES), TestRulebook.SUPPLY, saved).result())
        .isEqualTo(restored.result());
  }

  @Test
  void refusalsNameThePlaceAndTheCause() {
    assertThat(refusalOf("version", 3))
        .isEqualTo("The data was saved by a newer game, in version 3; this one reads 2");
    assertThat(refusalOf("kind", "career")).isEqualTo("The data is not a saved run");
    assertThat(refusalOf("run", "Gone")).isEqualTo("run names 'Gone', which is unknown");
    assertThat(refusalOf("hole", Map.of("number", 4))).isEqualTo("hole.number should be at most 3");
    assertThat(refusalOf("player", Map.of("health", -1)))
        .isEqualTo("player.health should be at least 0");
  }

  @Test
  void restoringAndSavingNeedNoHole() {
    RunState runState = TestRulebook.runState(TestRulebook.SHORT, 1);
    runState.play(TestRulebook.TAP);
    HoleSupplier none = (run, seed, number) -> fail("A hole was asked for");

    assertThat(
            RunState.restore(new Career(TestRulebook.RULES), none, DataReader.of(runState.save()))
                .save())
        .isEqualTo(runState.save());
  }

  private static String refusalOf(String key, Object value) {
    Map<String, Object> saved = new HashMap<>(TestRulebook.runState(TestRulebook.SHORT, 1).save());
    saved.put(key, value);
    return catchThrowable(
            () ->
                RunState.restore(
                    new Career(TestRulebook.RULES), TestRulebook.SUPPLY, DataReader.of(saved)))
        .getMessage();
  }

  private static void move(RunState runState, EncounterBot bot, SeededRandom random) {
    switch (runState.phase()) {
      case PUTTING -> {
        double aim = runState.round().lie().angleTo(runState.scene().layout().cup());
        runState.play(new Stroke(aim + random.between(-6, 6), random.between(2, 5), 0));
      }
      case ENCOUNTER -> {
        for (int step = random.below(300); step >= 0 && !runState.isOver(); step--) {
          runState.step(bot.input(runState.encounterState()));
        }
      }
      case WHEEL ->
          runState.spin(runState.offers().get(random.below(runState.offers().size())).choice());
      default -> runState.next();
    }
  }

  /** JSON knows only one kind of number. */
  private static Object asJsonGivesIt(Object tree) {
    if (tree instanceof Map<?, ?> map) {
      Map<Object, Object> copy = new HashMap<>();
      map.forEach((key, value) -> copy.put(key, asJsonGivesIt(value)));
      return copy;
    }
    if (tree instanceof List<?> list) {
      return list.stream().map(SaveTest::asJsonGivesIt).toList();
    }
    assertThat(tree).isInstanceOfAny(Integer.class, Double.class, String.class, Boolean.class);
    return tree instanceof Integer whole ? (Object) whole.doubleValue() : tree;
  }

  /** Puts junk in the place of one member, at any depth. */
  private static Object damage(Object tree, SeededRandom random) {
    if (tree instanceof Map<?, ?> map && !map.isEmpty()) {
      Map<Object, Object> copy = new LinkedHashMap<>(map);
      Object key = List.copyOf(map.keySet()).get(random.below(map.size()));
      copy.put(key, random.below(8) == 0 ? null : damage(map.get(key), random));
      return copy;
    }
    if (tree instanceof List<?> list && !list.isEmpty()) {
      List<Object> copy = new ArrayList<>(list);
      copy.set(0, damage(list.get(0), random));
      return copy;
    }
    return JUNK.get(random.below(JUNK.size()));
  }
}
