package dev.puttsmith.workbench.core;

import dev.puttsmith.game.Severity;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.e4.core.di.annotations.Creatable;

/** Messages for the status line, which need no answer. The latest replaces the one before. */
@Creatable
@Singleton
public final class StatusNotices {
  /** One message. */
  public record Notice(Severity severity, String text) {}

  private final IObservableValue<Optional<Notice>> latest =
      new WritableValue<>(Optional.empty(), null);

  /** Any thread may call it. */
  public void post(Severity severity, String text) {
    latest.getRealm().exec(() -> latest.setValue(Optional.of(new Notice(severity, text))));
  }

  public Optional<Notice> latest() {
    return latest.getValue();
  }

  public void clear() {
    latest.setValue(Optional.empty());
  }
}
