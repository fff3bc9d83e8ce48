package dev.puttsmith.dsl.edit;

import java.util.ArrayList;
import java.util.List;

/**
 * How an old list becomes a new one: some items come or go at one place, and the rest are paired
 * off in order.
 *
 * @param head how many pairs come before that place
 * @param tail how many pairs come after it
 */
record ListDiff(int head, int tail) {
  /** Pairs the equal items at both ends, and as many as it can of those between. */
  static <T> ListDiff of(List<T> old, List<T> wanted) {
    int pairs = Math.min(old.size(), wanted.size());
    int head = 0;
    while (head < pairs && old.get(head).equals(wanted.get(head))) {
      head++;
    }
    int tail = 0;
    while (head + tail < pairs
        && old.get(old.size() - 1 - tail).equals(wanted.get(wanted.size() - 1 - tail))) {
      tail++;
    }
    return new ListDiff(pairs - tail, tail);
  }

  /** Whether the wanted list is the old one with some items left out. */
  static <T> boolean onlyDrops(List<T> old, List<T> wanted) {
    int found = 0;
    for (T item : old) {
      found += found < wanted.size() && item.equals(wanted.get(found)) ? 1 : 0;
    }
    return found == wanted.size();
  }

  /** The items of either list that have a partner. */
  <T> List<T> paired(List<T> items) {
    List<T> paired = new ArrayList<>(items.subList(0, head));
    paired.addAll(items.subList(items.size() - tail, items.size()));
    return paired;
  }

  /** The items of either list that have none. */
  <T> List<T> unpaired(List<T> items) {
    return items.subList(head, items.size() - tail);
  }
}
