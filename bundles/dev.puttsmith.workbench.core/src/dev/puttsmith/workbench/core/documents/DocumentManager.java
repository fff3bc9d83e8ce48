package dev.puttsmith.workbench.core.documents;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.FileMove;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.ide.EditorAssistant;
import dev.puttsmith.exchange.IoMessages;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.ProfilingMilestones;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.UserPrompts;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.core.disk.DiskText;
import dev.puttsmith.workbench.core.documents.OpenDocument.DiskState;
import dev.puttsmith.workbench.core.recovery.CrashRecovery;
import dev.puttsmith.workbench.core.recovery.RecoveryDraft;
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
import java.util.function.Function;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;

/** Implements the workspace: opens, edits, saves and closes the documents of a project. */
public final class DocumentManager implements Workspace, AutoCloseable {
  /** Is notified of the events that the selection must follow. */
  public interface Listener {
    /** Follows {@link #openProject}, with the file or folder that was asked for. */
    void projectOpened(Path path);

    void edited(GolfDocument document);

    /** A gesture, or its undo or redo, has made this hole, ahead of the parse. */
    void holeChanged(ShownHole hole);

    void recovered(GolfDocument document);

    /** An undo or a redo changed the text up to this offset. */
    void undoneOrRedone(GolfDocument document, int offset);
  }

  private final Realm ui;
  private final UserPrompts prompts;
  private final Function<Path, Project> projects;
  private final SnapshotReconciler reconciler;
  private final DocumentSaver saver;
  private final CrashRecovery recovery;
  private final IObservableValue<Path> root;
  private final IObservableValue<List<GolfDocument>> documents;
  private final Map<Path, OpenDocument> open = new LinkedHashMap<>();
  private final List<Consumer<GolfDocument>> saveListeners = new ArrayList<>();
  private Listener listener;
  private ProjectFileMonitor monitor;

  /** It is ready for use once it has a listener and a project. */
  public DocumentManager(
      Realm ui, UserPrompts prompts, Function<Path, Project> projects, Path recoveryFolder) {
    this.ui = ui;
    this.prompts = prompts;
    this.projects = projects;
    reconciler = new SnapshotReconciler(ui);
    saver = new DocumentSaver(prompts);
    recovery = new CrashRecovery(ui, prompts, recoveryFolder, new Unsaved());
    root = new WritableValue<>(ui);
    documents = new WritableValue<>(ui, List.of(), null);
    reconciler.snapshots().addChangeListener(event -> monitor.include(filesToWatch()));
  }

  public void setListener(Listener newListener) {
    listener = newListener;
  }

  @Override
  public IObservableValue<Path> root() {
    return root;
  }

  @Override
  public IObservableValue<Map<Path, Snapshot>> snapshots() {
    return reconciler.snapshots();
  }

  @Override
  public IObservableValue<Set<Path>> files() {
    return reconciler.files();
  }

  @Override
  public IObservableValue<Optional<String>> loadingStatus() {
    return reconciler.status();
  }

  @Override
  public IObservableValue<List<GolfDocument>> documents() {
    return documents;
  }

  @Override
  public Project project() {
    return reconciler.project();
  }

  @Override
  public EditorAssistant assistant() {
    return EditorAssistant.of(reconciler.project());
  }

  @Override
  public boolean openProject(Path path) {
    Path place = path.toAbsolutePath().normalize();
    if (!Files.exists(place)) {
      prompts.tell(
          "Cannot open the project", "Cannot open %s: No such file or folder.".formatted(place));
      return false;
    }
    Path folder = Files.isDirectory(place) ? place : place.getParent();
    if (!folder.equals(root.getValue())
        && (monitor == null || !monitor.members().contains(place))) {
      if (!askAboutUnsavedWork()) {
        return false;
      }
      switchProject(folder);
    }
    listener.projectOpened(place);
    return true;
  }

  @Override
  public Optional<GolfDocument> open(Path path) {
    Path file = knownNameOf(path.toAbsolutePath().normalize());
    if (!open.containsKey(file) && !DocumentSaver.isUtf8(file) && !saver.convert(file)) {
      return Optional.empty();
    }
    try {
      if (!open.containsKey(file)) {
        add(file, DiskText.read(file).orElseThrow(() -> new NoSuchFileException(file.toString())));
      }
      return Optional.of(open.get(file));
    } catch (IOException failure) {
      prompts.tell(
          "Cannot open " + file.getFileName(),
          "Cannot open %s: %s.".formatted(file, IoMessages.reason(failure)));
      return Optional.empty();
    }
  }

  /** Opens a file of the last session, unless it is gone or would have to be converted first. */
  public void reopen(Path file) {
    if (Files.isRegularFile(file) && DocumentSaver.isUtf8(file)) {
      open(file);
    }
  }

  @Override
  public boolean close(GolfDocument document) {
    if (!askAboutUnsavedWork(own(document).stream().toList())) {
      return false;
    }
    own(document).ifPresent(this::remove);
    return true;
  }

  @Override
  public void discard(GolfDocument document) {
    own(document).ifPresent(this::remove);
  }

  @Override
  public boolean save(GolfDocument document) {
    boolean saved = own(document).filter(saver::save).isPresent();
    if (saved) {
      List.copyOf(saveListeners).forEach(saveListener -> saveListener.accept(document));
    }
    return saved;
  }

  @Override
  public boolean askAboutUnsavedWork() {
    return askAboutUnsavedWork(List.copyOf(open.values()));
  }

  @Override
  public void onSave(Consumer<GolfDocument> saveListener) {
    saveListeners.add(saveListener);
  }

  @Override
  public boolean apply(FileEdit edit) {
    if (!reconciler.isCurrent(edit)) {
      return false;
    }
    if (edit.replacements().isEmpty()) {
      return true;
    }
    // Opening may find another text on the disk than the one that the edit was made for.
    if (open(edit.file()).isEmpty() || !reconciler.isCurrent(edit)) {
      return false;
    }
    if (!edit.copies().stream().allMatch(saver::copy)) {
      return false;
    }
    OpenDocument document = open.get(edit.file());
    if (!edit.appliedTo(document.content()).equals(document.content())) {
      document.replace(edit.replacements());
      listener.edited(document);
    }
    return true;
  }

  @Override
  public boolean edit(ShownHole from, String label, Hole wanted) {
    return wanted.equals(from.hole()) || !from.stale() && edit(from, from.changedTo(label, wanted));
  }

  @Override
  public boolean edit(ShownHole from, String label, Piece wanted) {
    return from.piece().equals(Optional.of(wanted))
        || !from.stale() && edit(from, from.changedTo(label, wanted));
  }

  @Override
  public void whenParsed(Path file, Consumer<Snapshot> action) {
    reconciler.whenParsed(file, action);
  }

  @Override
  public boolean move(FileMove move) {
    monitor.scanNow();
    Set<Path> files = new TreeSet<>(reconciler.files().getValue());
    filesToWatch().stream().filter(this::isSource).forEach(files::add);
    FileMoveOperation operation = new FileMoveOperation(move, prompts);
    if (!operation.prepare(files, open.values()) || !operation.execute()) {
      return false;
    }
    for (OpenDocument document : List.copyOf(open.values())) {
      Path file = move.placeOf(document.file());
      if (file.equals(document.file())) {
        operation.update(document, document);
      } else {
        operation.update(document, add(file, operation.savedTextOf(document)));
        remove(document);
      }
    }
    refresh();
    return true;
  }

  @Override
  public void refresh() {
    monitor.scanNow();
    reconciler.resume();
  }

  /** Asks about unsaved work on this project that a crash has left behind. */
  public void offerRecovery() {
    recovery.offer(root.getValue());
  }

  /** Looks at the disk without holding up the window. */
  public void refreshSoon() {
    monitor.scanSoon();
  }

  /** Whether the caret of this document's editor is being pushed about, not moved by the user. */
  public boolean isRewriting(GolfDocument document) {
    return own(document).filter(OpenDocument::rewriting).isPresent();
  }

  /** The file's snapshot, unless its text has got ahead of it. */
  public Optional<Snapshot> currentSnapshot(Path file) {
    return reconciler.currentSnapshot(file);
  }

  /** Whether the snapshots have caught up with all that is known of the texts. */
  public boolean isIdle() {
    return reconciler.isIdle();
  }

  /** Work that is still unsaved stays in the recovery folder. */
  @Override
  public void close() throws IOException {
    monitor.close();
    reconciler.close();
    recovery.close();
  }

  private boolean edit(ShownHole from, ShownHole wanted) {
    Optional<OpenDocument> document =
        open(from.id().file()).flatMap(this::own).filter(own -> own.content().equals(from.text()));
    if (document.isPresent() && document.get().replace(from, wanted)) {
      listener.holeChanged(wanted);
      listener.edited(document.get());
      ProfilingMilestones.mark("edited");
      ui.asyncExec(() -> ProfilingMilestones.mark("watched"));
    }
    return document.isPresent();
  }

  private void switchProject(Path folder) {
    Project project = projects.apply(folder);
    if (monitor != null) {
      monitor.close();
    }
    monitor = new ProjectFileMonitor(ui, folder, project, this::filesToWatch, this::diskChanged);
    root.setValue(folder);
    open.values().forEach(OpenDocument::close);
    open.clear();
    reconciler.switchProject(project);
    documents.setValue(List.of());
    monitor.scanSoon();
  }

  private boolean askAboutUnsavedWork(List<OpenDocument> closing) {
    List<OpenDocument> unsaved =
        closing.stream().filter(document -> document.dirty().getValue()).toList();
    if (unsaved.isEmpty()) {
      return true;
    }
    return switch (prompts.saveBeforeClosing(unsaved.stream().map(OpenDocument::file).toList())) {
      case KEEP -> unsaved.stream().allMatch(this::save);
      case DISCARD -> {
        unsaved.forEach(saver::revert);
        unsaved.stream()
            .filter(document -> document.disk() == DiskState.DELETED)
            .forEach(this::remove);
        yield true;
      }
      case CANCEL -> false;
    };
  }

  private OpenDocument add(Path file, DiskText saved) {
    OpenDocument document = new OpenDocument(ui, file, saved, new Changes());
    open.put(file, document);
    reconciler.put(file, saved.text());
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
    updateFileSet();
    recovery.workChanged();
    documents.setValue(List.copyOf(open.values()));
  }

  private void diskChanged(Set<Path> files) {
    // At first all files are new, and the job that loads the project reads them.
    Consumer<Path> follow = reconciler.isListed() ? this::reread : reconciler::forget;
    files.stream().filter(file -> !open.containsKey(file)).forEach(follow);
    updateFileSet();
    for (Path file : files) {
      Optional.ofNullable(open.get(file)).ifPresent(this::reconcile);
    }
  }

  /** A text that is no longer the file's must not stand in for it, unless it is the user's work. */
  private void reconcile(OpenDocument document) {
    if (document.edited() || DocumentSaver.isUtf8(document.file())) {
      saver.reconcile(document);
    } else {
      remove(document);
    }
  }

  /** The project could read it by itself, but then all its texts would have the same version. */
  private void reread(Path file) {
    if (!isSource(file)) {
      reconciler.forget(file);
      return;
    }
    try {
      DiskText.read(file)
          .ifPresentOrElse(
              disk -> reconciler.put(file, disk.text()), () -> reconciler.forget(file));
    } catch (IOException unreadable) {
      reconciler.forget(file);
    }
  }

  private void updateFileSet() {
    Set<Path> files = new HashSet<>(monitor.members());
    files.addAll(open.keySet());
    monitor.lastScan().ifPresent(scan -> reconciler.setFiles(files, scan.failure()));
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
        reconciler.put(document.file(), document.content());
        recovery.workChanged();
      }
    }

    @Override
    public void undoneOrRedone(OpenDocument document, int offset) {
      document.gestureHole().ifPresent(listener::holeChanged);
      listener.undoneOrRedone(document, offset);
    }
  }

  private final class Unsaved implements CrashRecovery.UnsavedWork {
    @Override
    public List<RecoveryDraft> unsaved() {
      return open.values().stream()
          .filter(document -> document.dirty().getValue())
          .map(document -> document.draft(root.getValue()))
          .toList();
    }

    @Override
    public boolean restore(RecoveryDraft draft) {
      Path file = draft.file();
      if (!open.containsKey(file) && Files.notExists(file)) {
        add(file, DiskText.blank()).setDiskState(DiskState.DELETED, DiskText.blank());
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
