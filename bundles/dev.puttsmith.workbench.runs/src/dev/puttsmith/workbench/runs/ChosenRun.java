package dev.puttsmith.workbench.runs;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.RunSource;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.widgets.UiTexts;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.e4.core.di.annotations.Creatable;

/** The run, the hole number and the seed that the designer has chosen. All of it is observable. */
@Creatable
@Singleton
public final class ChosenRun {
  private record Key(Path file, String name) {
    static Key of(RunSource source) {
      return new Key(source.snapshot().file(), source.run().name());
    }
  }

  private final Workspace workspace;
  private final IObservableValue<Optional<Key>> key = new WritableValue<>(Optional.empty(), null);
  private final IObservableValue<Integer> number = new WritableValue<>(1, null);
  private final IObservableValue<Integer> seed = new WritableValue<>(1, null);
  private final Map<Key, RunSnapshot> lastValid = new HashMap<>();
  private Optional<Key> last = Optional.empty();

  @Inject
  public ChosenRun(Workspace workspace) {
    this.workspace = workspace;
  }

  public List<RunSource> all() {
    return workspace.runs();
  }

  /** The one that was chosen, or else the project's first. */
  public Optional<RunSource> source() {
    Optional<Key> wanted = key.getValue();
    List<RunSource> all = all();
    return all.stream()
        .filter(source -> wanted.equals(Optional.of(Key.of(source))))
        .findFirst()
        .or(() -> all.stream().findFirst());
  }

  public void choose(RunSource source) {
    last = Optional.of(Key.of(source));
    key.setValue(last);
  }

  /** While the run has errors, the last snapshot that had none, so that typing loses nothing. */
  public Optional<RunSnapshot> runSnapshot() {
    Optional<RunSource> source = source();
    source
        .filter(sound -> sound.errorsBeforeGenerating().isEmpty())
        .ifPresent(sound -> lastValid.put(Key.of(sound), RunSnapshot.of(sound)));
    if (last.filter(this::isHiddenBySyntaxError).isEmpty()) {
      last = source.map(Key::of);
    }
    return last.map(lastValid::get);
  }

  public Optional<Problem> error() {
    return source().flatMap(source -> source.errorsBeforeGenerating().stream().findFirst());
  }

  /** Why the run cannot be used as it is written; empty when it can. */
  public Optional<String> whyUnusable() {
    if (source().isEmpty()) {
      return Optional.of("This project has no run. Write one, with pieces to make its holes of.");
    }
    return error()
        .map(error -> "Error in " + UiTexts.nameOf(error.file()) + ": " + error.message());
  }

  /** Counted from 1, and never beyond the run's last. */
  public int number() {
    return Math.min(number.getValue(), runSnapshot().map(sound -> sound.run().holes()).orElse(1));
  }

  public void chooseNumber(int newNumber) {
    number.setValue(newNumber);
  }

  public int seed() {
    return seed.getValue();
  }

  public void chooseSeed(int newSeed) {
    seed.setValue(Math.max(1, newSeed));
  }

  /** Whether a run is missing only because its file cannot be read just now. */
  private boolean isHiddenBySyntaxError(Key run) {
    return Optional.ofNullable(workspace.snapshots().getValue().get(run.file()))
        .filter(Snapshot::hasSyntaxError)
        .filter(file -> file.runs().stream().map(Key::of).noneMatch(run::equals))
        .isPresent();
  }
}
