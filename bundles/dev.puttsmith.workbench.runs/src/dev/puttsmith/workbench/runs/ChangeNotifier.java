package dev.puttsmith.workbench.runs;

import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;

/**
 * Makes state that is kept in plain fields observable: getters call {@link #trackRead}, and
 * whatever changes the state calls {@link #notifyChanged}.
 */
public final class ChangeNotifier {
  private final IObservableValue<Object> latest = new WritableValue<>(new Object(), null);

  public void trackRead() {
    latest.getValue();
  }

  public void notifyChanged() {
    latest.setValue(new Object());
  }
}
