package dev.puttsmith.game.runs;

import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The entries of one of a rulebook's lists that a player has earned. None is ever taken back. */
final class EarnedAwards<T extends RulebookEntry> {
  /** The member of a saved career that holds them. */
  final String key;

  /** Earned, but not in this rulebook. They are saved again, in case they return. */
  final List<SavedReference> absent = new ArrayList<>();

  private final List<T> all;
  private final String heading;
  private final Predicate<T> due;
  private final boolean[] earned;

  EarnedAwards(String key, List<T> all, String heading, Predicate<T> due) {
    this.key = key;
    this.all = all;
    this.heading = heading;
    this.due = due;
    earned = new boolean[all.size()];
  }

  boolean has(String name) {
    int place = SavedReference.placeOf(name, all);
    return place >= 0 && earned[place];
  }

  void grant(T thing) {
    int place = SavedReference.placeOf(thing.name(), all);
    if (place >= 0) {
      earned[place] = true;
    }
  }

  /** Grants what has become due, and adds a line of news for each. */
  void grantDue(List<String> news) {
    for (int i = 0; i < earned.length; i++) {
      if (!earned[i] && due.test(all.get(i))) {
        earned[i] = true;
        news.add(heading + all.get(i).title());
      }
    }
  }

  /** Grants those whose name, or whose line of news, is among these. */
  void grantMentioned(List<String> mentions) {
    for (T thing : all) {
      if (mentions.contains(thing.name()) || mentions.contains(heading + thing.title())) {
        grant(thing);
      }
    }
  }

  List<DataBuilder> save() {
    List<DataBuilder> saved = new ArrayList<>();
    for (int i = 0; i < earned.length; i++) {
      if (earned[i]) {
        saved.add(SavedReference.of(all.get(i), all));
      }
    }
    for (SavedReference reference : absent) {
      saved.add(reference.save());
    }
    return saved;
  }

  void restore(DataReader saved, List<String> known) {
    for (DataReader item : saved.items()) {
      SavedReference reference = SavedReference.restore(item);
      T thing = reference.findIn(all, known).orElse(null);
      if (thing == null) {
        absent.add(reference);
      } else {
        grant(thing);
      }
    }
  }
}
