package dev.puttsmith.workbench.preview;

import jakarta.inject.Singleton;
import java.util.Optional;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.e4.core.di.annotations.Creatable;

/** Lets any part show a {@link Guest} in the preview, until another hole is chosen. */
@Creatable
@Singleton
public final class Guests {
  private final IObservableValue<Optional<Guest>> current =
      new WritableValue<>(Optional.empty(), null);

  /** It is observable. */
  public Optional<Guest> current() {
    return current.getValue();
  }

  public void invite(Guest guest) {
    current.setValue(Optional.of(guest));
  }

  public void dismiss() {
    current.setValue(Optional.empty());
  }
}
