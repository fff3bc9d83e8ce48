package dev.puttsmith.workbench.plan.editing;

import java.util.ArrayList;
import java.util.List;

/** Copies of a list that differ in one item. */
public final class ListCopies {
  private ListCopies() {}

  /** An index just past the end adds the item. */
  public static <T> List<T> with(List<T> list, int index, T item) {
    return inserted(index < list.size() ? without(list, index) : list, index, item);
  }

  static <T> List<T> inserted(List<T> list, int index, T item) {
    List<T> longer = new ArrayList<>(list);
    longer.add(index, item);
    return longer;
  }

  static <T> List<T> without(List<T> list, int index) {
    List<T> shorter = new ArrayList<>(list);
    shorter.remove(index);
    return shorter;
  }
}
