package dev.puttsmith.workbench.core.documents;

import dev.puttsmith.dsl.NumberWording;
import java.util.Optional;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;

/** Reports the progress of parsing and validating new files, until their problems are known. */
final class ProjectLoadProgress {
  private final IObservableValue<Optional<String>> label;
  private int percent;

  ProjectLoadProgress(Realm ui) {
    label = new WritableValue<>(ui, Optional.empty(), null);
  }

  IObservableValue<Optional<String>> label() {
    return label;
  }

  void listing() {
    percent = 0;
    show(Optional.of("Reading the project…"));
  }

  /** An edit starts the reading over, but what was read stays read, so this never goes back. */
  void reached(int files, int newPercent) {
    percent = Math.max(percent, Math.min(newPercent, 99));
    show(Optional.of("Reading " + NumberWording.count(files, "file") + ": " + percent + "%"));
  }

  void finished(Optional<String> failure) {
    percent = 0;
    show(failure.map(reason -> "The project's folder cannot be read: " + reason));
  }

  private void show(Optional<String> text) {
    if (!text.equals(label.getValue())) {
      label.setValue(text);
    }
  }
}
