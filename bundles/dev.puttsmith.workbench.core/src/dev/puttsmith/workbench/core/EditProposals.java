package dev.puttsmith.workbench.core;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HoleLayer;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.e4.core.di.annotations.Creatable;

/** What the plan and the Par part tell each other about edits that are not made yet. */
@Creatable
@Singleton
public final class EditProposals {
  private final IObservableValue<Optional<Hole>> pointedAt =
      new WritableValue<>(Optional.empty(), null);
  private Supplier<Set<HoleLayer>> locked = Set::of;

  /** The shown hole as it would be after the suggestion under the pointer. */
  public IObservableValue<Optional<Hole>> pointedAt() {
    return pointedAt;
  }

  /** The layers that no suggestion may change. */
  public Set<HoleLayer> locked() {
    return locked.get();
  }

  public void takeLocksFrom(Supplier<Set<HoleLayer>> plan) {
    locked = plan;
  }
}
