package dev.puttsmith.game.runs;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;
import java.util.List;
import java.util.Optional;

/**
 * What a save holds of a declaration: enough to find it again under another name, and to say how it
 * has changed.
 *
 * @param dials null in version 1, which kept only the name
 * @param place its index in the rulebook's list
 */
record SavedReference(String name, String title, Dials dials, int place) {
  /** A title or equal dials are enough; so are dials of the same kinds in the same place. */
  private static final int LEAST_LIKENESS = 2;

  static DataBuilder of(RulebookEntry thing, List<? extends RulebookEntry> all) {
    return new SavedReference(
            thing.name(), thing.title(), thing.dials(), placeOf(thing.name(), all))
        .save();
  }

  static int placeOf(String name, List<? extends RulebookEntry> all) {
    int place = all.size() - 1;
    while (place >= 0 && !all.get(place).name().equals(name)) {
      place--;
    }
    return place;
  }

  /** Reads what {@link #save} gave, or the bare name of version 1. */
  static SavedReference restore(DataReader saved) {
    String name = saved.isText() ? saved.text() : saved.get("name").text();
    if (saved.isText() || saved.get("title").present().isEmpty()) {
      return new SavedReference(name, name, null, -1);
    }
    return new SavedReference(
        name, saved.get("title").text(), saved.get("dials").dials(), saved.get("place").whole());
  }

  DataBuilder save() {
    DataBuilder tree = new DataBuilder().with("name", name);
    return isBare() ? tree : tree.with("title", title).with("dials", dials).with("place", place);
  }

  boolean isBare() {
    return dials == null;
  }

  /**
   * The one of this name; or else the one that is most like it, of those whose names are new.
   *
   * @param known the names that the rulebook had when this was saved
   */
  <T extends RulebookEntry> Optional<T> findIn(List<T> all, List<String> known) {
    T found = null;
    int most = LEAST_LIKENESS - 1;
    for (int i = 0; i < all.size(); i++) {
      T thing = all.get(i);
      if (thing.name().equals(name)) {
        return Optional.of(thing);
      }
      int likeness = known.contains(thing.name()) ? 0 : likeness(thing) + (i == place ? 1 : 0);
      if (likeness > most) {
        found = thing;
        most = likeness;
      }
    }
    return Optional.ofNullable(found);
  }

  private int likeness(RulebookEntry thing) {
    if (isBare()) {
      return name.equals(thing.title().replace(" ", "")) ? LEAST_LIKENESS : 0;
    }
    int likeness = title.equals(thing.title()) ? 4 : 0;
    if (dials.equals(thing.dials())) {
      likeness += 2;
    } else if (dials.with(thing.dials()).equals(thing.dials())
        && thing.dials().with(dials).equals(dials)) {
      likeness += 1;
    }
    return likeness;
  }
}
