package dev.puttsmith.game.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.fail;

import dev.puttsmith.game.Chance;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.data.BadDataException;
import dev.puttsmith.game.data.Data;
import dev.puttsmith.game.encounters.Bot;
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
    Career career = new Career(Book.RULES);
    Career reloaded = new Career(Book.RULES);
    Run run = seed % 2 == 0 ? Book.SHORT : Book.LONG;
    Journey straight = Journey.start(career, Book.SUPPLY, run, career.standardLoadout(), seed);
    Journey resumed = Journey.start(reloaded, Book.SUPPLY, run, career.standardLoadout(), seed);
    Bot bot = new Bot(false);
    Bot twin = new Bot(false);

    for (int move = 0; !straight.isOver(); move++) {
      reloaded = Career.restore(Book.RULES, Data.of(asJsonGivesIt(reloaded.save())));
      resumed = Journey.restore(reloaded, Book.SUPPLY, Data.of(asJsonGivesIt(resumed.save())));
      move(straight, bot, Chance.of(seed, move));
      move(resumed, twin, Chance.of(seed, move));

      assertThat(resumed.save()).isEqualTo(straight.save());
    }
    assertThat(resumed.result()).isEqualTo(straight.result());
    assertThat(reloaded.save()).isEqualTo(career.save());
  }

  @Property(tries = 300, seed = "2")
  void damageIsRefusedOrHarmless(@ForAll int seed) {
    Chance chance = Chance.of(seed);
    Journey journey = Book.journey(Book.SHORT, seed);
    Bot bot = new Bot(false);
    journey.jumpTo(1 + chance.below(3), 10);
    for (int moves = chance.below(16); moves > 0 && !journey.isOver(); moves--) {
      move(journey, bot, chance);
    }
    Data damaged = Data.of(damage(journey.save(), chance));

    Journey restored;
    try {
      restored = Journey.restore(new Career(Book.RULES), Book.SUPPLY, damaged);
    } catch (BadDataException refusal) {
      assertThat(refusal).hasMessageMatching(".+ (should|is|names|was) .+");
      return;
    }

    for (int move = 0; move < 3 && !restored.isOver(); move++) {
      move(restored, bot, chance);
      assertThat(restored.health()).isBetween(restored.isOver() ? 0 : 1, restored.mostHealth());
    }
    Data saved = Data.of(restored.save());
    assertThat(Journey.restore(new Career(Book.RULES), Book.SUPPLY, saved).result())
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
    Journey journey = Book.journey(Book.SHORT, 1);
    journey.play(Book.TAP);
    HoleSupply none = (run, seed, number) -> fail("A hole was asked for");

    assertThat(Journey.restore(new Career(Book.RULES), none, Data.of(journey.save())).save())
        .isEqualTo(journey.save());
  }

  private static String refusalOf(String key, Object value) {
    Map<String, Object> saved = new HashMap<>(Book.journey(Book.SHORT, 1).save());
    saved.put(key, value);
    return catchThrowable(
            () -> Journey.restore(new Career(Book.RULES), Book.SUPPLY, Data.of(saved)))
        .getMessage();
  }

  private static void move(Journey journey, Bot bot, Chance chance) {
    switch (journey.phase()) {
      case PUTTING -> {
        double aim = journey.round().lie().angleTo(journey.scene().layout().cup());
        journey.play(new Stroke(aim + chance.between(-6, 6), chance.between(2, 5), 0));
      }
      case ENCOUNTER -> {
        for (int step = chance.below(300); step >= 0 && !journey.isOver(); step--) {
          journey.step(bot.controls(journey.bout()));
        }
      }
      case WHEEL ->
          journey.spin(journey.offers().get(chance.below(journey.offers().size())).choice());
      default -> journey.next();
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
  private static Object damage(Object tree, Chance chance) {
    if (tree instanceof Map<?, ?> map && !map.isEmpty()) {
      Map<Object, Object> copy = new LinkedHashMap<>(map);
      Object key = List.copyOf(map.keySet()).get(chance.below(map.size()));
      copy.put(key, chance.below(8) == 0 ? null : damage(map.get(key), chance));
      return copy;
    }
    if (tree instanceof List<?> list && !list.isEmpty()) {
      List<Object> copy = new ArrayList<>(list);
      copy.set(0, damage(list.get(0), chance));
      return copy;
    }
    return JUNK.get(chance.below(JUNK.size()));
  }
}
