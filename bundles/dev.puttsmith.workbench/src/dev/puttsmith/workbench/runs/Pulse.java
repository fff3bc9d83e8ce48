package dev.puttsmith.workbench.runs;

import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;

/** Makes state that is kept in plain fields observable: getters call {@link #feel}, and whatever changes the state calls {@link #beat}. */
public final class Pulse {
  private final IObservableValue<Object> latest = new WritableValue<>(new Object(), null);

  public void feel() {
    latest.getValue();
  }

  public void beat() {
    latest.setValue(new Object());
  }
}
