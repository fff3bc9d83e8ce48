package dev.puttsmith.workbench.core.preview;

import jakarta.inject.Singleton;
import java.util.Optional;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.e4.core.di.annotations.Creatable;

/** Lets any part show a {@link TransientPreview} in the preview, until another hole is chosen. */
@Creatable
@Singleton
public final class TransientPreviewManager {
  private final IObservableValue<Optional<TransientPreview>> current =
      new WritableValue<>(Optional.empty(), null);

  /** It is observable. */
  public Optional<TransientPreview> current() {
    return current.getValue();
  }

  public void show(TransientPreview transientPreview) {
    current.setValue(Optional.of(transientPreview));
  }

  public void dismiss() {
    current.setValue(Optional.empty());
  }
}
