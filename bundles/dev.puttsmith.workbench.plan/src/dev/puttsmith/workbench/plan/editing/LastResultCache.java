package dev.puttsmith.workbench.plan.editing;

import java.util.function.Function;

/** Keeps the last result of a function that is too slow to ask at each move of the mouse. */
public final class LastResultCache<K, V> {
  private final Function<K, V> function;
  private K key;
  private V value;

  public LastResultCache(Function<K, V> function) {
    this.function = function;
  }

  public V of(K next) {
    if (!next.equals(key)) {
      value = function.apply(next);
      key = next;
    }
    return value;
  }
}
