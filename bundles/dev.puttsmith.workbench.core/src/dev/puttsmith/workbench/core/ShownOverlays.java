package dev.puttsmith.workbench.core;

import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.Set;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.e4.core.di.annotations.Creatable;

/** The overlays that are switched on. */
@Creatable
@Singleton
public final class ShownOverlays {
  private final IObservableValue<Set<ParOverlay>> shown =
      new WritableValue<>(Set.of(ParOverlay.TRAPS), null);

  public Set<ParOverlay> shown() {
    return shown.getValue();
  }

  public void show(ParOverlay overlay, boolean on) {
    Set<ParOverlay> next = new HashSet<>(shown.getValue());
    if (on) {
      next.add(overlay);
    } else {
      next.remove(overlay);
    }
    shown.setValue(Set.copyOf(next));
  }
}
