package dev.puttsmith.workbench.core;

import dev.puttsmith.physics.Point;
import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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

  private final IObservableValue<Map<String, List<Point>>> testerLies =
      new WritableValue<>(Map.of(), null);

  /** Where the balls of the playtests that were last read came to rest, by the name of the hole. */
  public IObservableValue<Map<String, List<Point>>> testerLies() {
    return testerLies;
  }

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
