package dev.puttsmith.workbench.session.documents;

import dev.puttsmith.dsl.Assistant;
import dev.puttsmith.dsl.Edit;
import dev.puttsmith.dsl.FileMove;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.exchange.Trouble;
import dev.puttsmith.workbench.session.GolfDocument;
import dev.puttsmith.workbench.session.Milestones;
import dev.puttsmith.workbench.session.Questions;
import dev.puttsmith.workbench.session.Workspace;
import dev.puttsmith.workbench.session.disk.DiskText;
import dev.puttsmith.workbench.session.documents.OpenDocument.Disk;
import dev.puttsmith.workbench.session.recovery.Draft;
import dev.puttsmith.workbench.session.recovery.Recovery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;

/** Implements the workspace: opens, edits, saves and closes the documents of a project. */
public final class Desk implements Workspace, AutoCloseable {
  /** Is notified of the events that the selection must follow. */
  public interface Listener {
    /** Follows {@link #openProject}, with the file or folder that was asked for. */
    void projectOpened(Path path);

    void edited(GolfDocument document);

    void recovered(GolfDocument document);

    /** An undo or a redo changed the text up to this offset. */
    void retraced(GolfDocument document, int offset);
  }

  private final Realm ui;
  private final Questions questions;
  private final Readings readings;
  private final Saving saving;
  private final Recovery recovery;
  private final IObservableValue<Path> root;
  private final IObservableValue<List<GolfDocument>> documents;
  private final Map<Path, OpenDocument> open = new LinkedHashMap<>();
  private final List<Consumer<GolfDocument>> saveListeners = new ArrayList<>();
  private Listener listener;
  private Lookout lookout;

  /** It is ready for use once it has a listener and a project. */
  public Desk(Realm ui, Questions questions, Path recoveryFolder) {
    this.ui = ui;
    this.questions = questions;
    readings = new Readings(ui);
    saving = new Saving(questions);
    recovery = new Recovery(ui, questions, recoveryFolder, new Unsaved());
    root = new WritableValue<>(ui);
    documents = new WritableValue<>(ui, List.of(), null);
    readings.snapshots().addChangeListener(event -> lookout.include(filesToWatch()));
  }

  public void reportTo(Listener newListener) {
    listener = newListener;
  }

  @Override
  public IObservableValue<Path> root() {
    return root;
  }

  @Override
  public IObservableValue<Map<Path, Snapshot>> snapshots() {
    return readings.snapshots();
  }

  @Override
  public IObservableValue<Set<Path>> files() {
    return readings.files();
  }

  @Override
  public IObservableValue<Optional<String>> reading() {
    return readings.progress();
  }

  @Override
  public IObservableValue<List<GolfDocument>> documents() {
    return documents;
  }

  @Override
  public Project project() {
    return readings.project();
  }

  @Override
  public Assistant assistant() {
    return readings.project().assistant();
  }

  @Override
  public boolean openProject(Path path) {
    Path place = path.toAbsolutePath().normalize();
    if (!Files.exists(place)) {
      questions.tell(
          "Cannot open the project", "Cannot open %s: No such file or folder.".formatted(place));
      return false;
    }
    Path folder = Files.isDirectory(place) ? place : place.getParent();
    if (!folder.equals(root.getValue())
        && (lookout == null || !lookout.members().contains(place))) {
      if (!settle()) {
        return false;
      }
      turnTo(folder);
    }
    listener.projectOpened(place);
    return true;
  }

  @Override
  public Optional<GolfDocument> open(Path path) {
    Path file = knownNameOf(path.toAbsolutePath().normalize());
    if (!open.containsKey(file) && !Saving.isUtf8(file) && !saving.convert(file)) {
      return Optional.empty();
    }
    try {
      if (!open.containsKey(file)) {
        add(file, DiskText.read(file).orElseThrow(() -> new NoSuchFileException(file.toString())));
      }
      return Optional.of(open.get(file));
    } catch (IOException failure) {
      questions.tell(
          "Cannot open " + file.getFileName(),
          "Cannot open %s: %s.".formatted(file, Trouble.reason(failure)));
      return Optional.empty();
    }
  }

  /** Opens a file of the last session, unless it is gone or would have to be converted first. */
  public void reopen(Path file) {
    if (Files.isRegularFile(file) && Saving.isUtf8(file)) {
      open(file);
    }
  }

  @Override
  public boolean close(GolfDocument document) {
    if (!settle(own(document).stream().toList())) {
      return false;
    }
    own(document).ifPresent(this::remove);
    return true;
  }

  @Override
  public boolean save(GolfDocument document) {
    boolean saved = own(document).filter(saving::save).isPresent();
    if (saved) {
      readings.readNow(document.file());
      List.copyOf(saveListeners).forEach(saveListener -> saveListener.accept(document));
    }
    return saved;
  }

  @Override
  public boolean settle() {
    return settle(List.copyOf(open.values()));
  }

  @Override
  public void onSave(Consumer<GolfDocument> saveListener) {
    saveListeners.add(saveListener);
  }

  @Override
  public boolean apply(Edit edit) {
    if (!readings.fits(edit)) {
      return false;
    }
    if (edit.replacements().isEmpty()) {
      return true;
    }
    // Opening may find another text on the disk than the one that the edit was made for.
    if (open(edit.file()).isEmpty() || !readings.fits(edit)) {
      return false;
    }
    if (!edit.copies().stream().allMatch(saving::copy)) {
      return false;
    }
    OpenDocument document = open.get(edit.file());
    if (!edit.appliedTo(document.content()).equals(document.content())) {
      document.apply(edit.replacements());
      readings.readNow(edit.file());
      listener.edited(document);
      Milestones.reach("edited");
      ui.asyncExec(() -> Milestones.reach("watched"));
    }
    return true;
  }

  @Override
  public boolean move(FileMove move) {
    lookout.lookNow();
    Set<Path> files = new TreeSet<>(readings.files().getValue());
    filesToWatch().stream().filter(this::isSource).forEach(files::add);
    Relocation relocation = new Relocation(move, questions);
    if (!relocation.prepare(files, open.values()) || !relocation.carryOut()) {
      return false;
    }
    for (OpenDocument document : List.copyOf(open.values())) {
      Path file = move.placeOf(document.file());
      if (file.equals(document.file())) {
        relocation.update(document, document);
      } else {
        relocation.update(document, add(file, relocation.savedTextOf(document)));
        remove(document);
      }
    }
    refresh();
    return true;
  }

  @Override
  public void refresh() {
    lookout.lookNow();
    readings.readAllNow();
  }

  /** Asks about unsaved work on this project that a crash has left behind. */
  public void offerRecovery() {
    recovery.offer(root.getValue());
  }

  /** Looks at the disk without holding up the window. */
  public void refreshSoon() {
    lookout.lookSoon();
  }

  /** Whether the caret of this document's editor is being pushed about, not moved by the user. */
  public boolean isRewriting(GolfDocument document) {
    return own(document).filter(OpenDocument::rewriting).isPresent();
  }

  /** The document's snapshot, unless typing has got ahead of it. */
  public Optional<Snapshot> currentSnapshot(GolfDocument document) {
    return own(document)
        .flatMap(
            own ->
                Optional.ofNullable(snapshots().getValue().get(own.file()))
                    .filter(read -> read.text().equals(own.text().get())));
  }

  /** Work that is still unsaved stays in the recovery folder. */
  @Override
  public void close() throws IOException {
    lookout.close();
    readings.close();
    recovery.close();
  }

  private void turnTo(Path folder) {
    Project project = Project.at(folder);
    if (lookout != null) {
      lookout.close();
    }
    lookout = new Lookout(ui, folder, project, this::filesToWatch, this::diskChanged);
    root.setValue(folder);
    open.values().forEach(OpenDocument::close);
    open.clear();
    readings.turnTo(project);
    documents.setValue(List.of());
    lookout.lookSoon();
  }

  private boolean settle(List<OpenDocument> closing) {
    List<OpenDocument> unsaved =
        closing.stream().filter(document -> document.dirty().getValue()).toList();
    if (unsaved.isEmpty()) {
      return true;
    }
    return switch (questions.saveBeforeClosing(unsaved.stream().map(OpenDocument::file).toList())) {
      case KEEP -> unsaved.stream().allMatch(this::save);
      case DISCARD -> {
        unsaved.forEach(saving::revert);
        unsaved.stream().filter(document -> document.disk() == Disk.DELETED).forEach(this::remove);
        yield true;
      }
      case CANCEL -> false;
    };
  }

  private OpenDocument add(Path file, DiskText saved) {
    OpenDocument document = new OpenDocument(ui, file, saved, new Changes());
    open.put(file, document);
    readings.put(file, saved.text());
    documentsChanged();
    return document;
  }

  private void remove(OpenDocument document) {
    open.remove(document.file());
    document.close();
    reread(document.file());
    documentsChanged();
  }

  private void documentsChanged() {
    cover();
    recovery.workChanged();
    documents.setValue(List.copyOf(open.values()));
  }

  private void diskChanged(Set<Path> files) {
    files.stream().filter(file -> !open.containsKey(file)).forEach(this::reread);
    cover();
    for (Path file : files) {
      Optional.ofNullable(open.get(file)).ifPresent(this::reconcile);
    }
  }

  /** A text that is no longer the file's must not stand in for it, unless it is the user's work. */
  private void reconcile(OpenDocument document) {
    if (document.edited() || Saving.isUtf8(document.file())) {
      saving.reconcile(document);
    } else {
      remove(document);
    }
  }

  /** The project could read it by itself, but then all its texts would have the same version. */
  private void reread(Path file) {
    if (!isSource(file)) {
      readings.forget(file);
      return;
    }
    try {
      DiskText.read(file)
          .ifPresentOrElse(disk -> readings.put(file, disk.text()), () -> readings.forget(file));
    } catch (IOException unreadable) {
      readings.forget(file);
    }
  }

  private void cover() {
    Set<Path> files = new HashSet<>(lookout.members());
    files.addAll(open.keySet());
    lookout.survey().ifPresent(survey -> readings.cover(files, survey.failure()));
  }

  private boolean isSource(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".golf")
        || snapshots().getValue().containsKey(file);
  }

  private Set<Path> filesToWatch() {
    Set<Path> files = filesInUse();
    files.addAll(project().consulted());
    return files;
  }

  private Set<Path> filesInUse() {
    Set<Path> files = new HashSet<>(snapshots().getValue().keySet());
    files.addAll(open.keySet());
    return files;
  }

  /** Links can give a file several names, but it must have one document. */
  private Path knownNameOf(Path file) {
    Set<Path> known = filesInUse();
    return known.contains(file)
        ? file
        : known.stream().filter(other -> DiskText.isSameFile(file, other)).findAny().orElse(file);
  }

  private Optional<OpenDocument> own(GolfDocument document) {
    return Optional.ofNullable(open.get(document.file())).filter(document::equals);
  }

  private final class Changes implements OpenDocument.Listener {
    @Override
    public void changed(OpenDocument document) {
      if (own(document).isPresent()) {
        readings.put(document.file(), document.content());
        recovery.workChanged();
      }
    }

    @Override
    public void retraced(OpenDocument document, int offset) {
      readings.readNow(document.file());
      listener.retraced(document, offset);
    }
  }

  private final class Unsaved implements Recovery.Work {
    @Override
    public List<Draft> unsaved() {
      return open.values().stream()
          .filter(document -> document.dirty().getValue())
          .map(document -> document.draft(root.getValue()))
          .toList();
    }

    @Override
    public boolean restore(Draft draft) {
      Path file = draft.file();
      if (!open.containsKey(file) && Files.notExists(file)) {
        add(file, DiskText.blank()).diskIs(Disk.DELETED, DiskText.blank());
      }
      if (open(file).isEmpty()) {
        return false;
      }
      open.get(file).restore(draft);
      listener.recovered(open.get(file));
      return true;
    }
  }
}
