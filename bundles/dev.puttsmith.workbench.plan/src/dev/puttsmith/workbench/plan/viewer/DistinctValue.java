package dev.puttsmith.workbench.plan.viewer;

import org.eclipse.core.databinding.observable.value.WritableValue;

/** An observable that stays silent when it is given a value equal to the one that it has. */
public class DistinctValue<T> extends WritableValue<T> {
  public DistinctValue(T first) {
    super(first, null);
  }

  @Override
  public void doSetValue(T next) {
    if (!next.equals(doGetValue())) {
      super.doSetValue(next);
    }
  }
}
