package dev.puttsmith.workbench.core;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.FileMove;
import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.RunSource;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.ide.EditorAssistant;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.Piece;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.core.databinding.observable.value.IObservableValue;

/** The open project and its documents. */
public interface Workspace {
  /** The project's folder. */
  IObservableValue<Path> root();

  /** Turns to another folder, or to a file's folder. False when the user keeps unsaved work. */
  boolean openProject(Path path);

  /** The project's files and the open ones, known long before their snapshots are. */
  IObservableValue<Set<Path>> files();

  /**
   * Until all those files have been read, and their problems are known: that they are being read,
   * or why they are not.
   */
  IObservableValue<Optional<String>> loadingStatus();

  /** The latest snapshot of every file of the project and every open one, sorted by path. */
  IObservableValue<Map<Path, Snapshot>> snapshots();

  /** The pieces of all those files. Read inside {@link UiBinding#bind}, they are watched too. */
  default List<PieceSource> pieces() {
    return snapshots().getValue().values().stream()
        .flatMap(file -> file.pieces().stream())
        .toList();
  }

  /** The runs of all those files, watched likewise. */
  default List<RunSource> runs() {
    return snapshots().getValue().values().stream().flatMap(file -> file.runs().stream()).toList();
  }

  /** The side of the pieces that the project's first run takes; the standard one without a run. */
  default int pieceSide() {
    return runs().stream()
        .map(source -> source.run().recipe().side())
        .findFirst()
        .orElse(Piece.STANDARD_SIDE);
  }

  /** The open documents, in the order they were opened. */
  IObservableValue<List<GolfDocument>> documents();

  /**
   * The file's document, opened if need be. Empty, after telling the user, if it is unreadable, or
   * is not UTF-8 and they do not convert it.
   */
  Optional<GolfDocument> open(Path file);

  /** Closes it, asking first about unsaved work. False when the user keeps it open. */
  boolean close(GolfDocument document);

  /** False, after telling the user why, when it could not be saved. */
  boolean save(GolfDocument document);

  /** Asks about all unsaved work, before quitting. False when the user wants to stay. */
  boolean askAboutUnsavedWork();

  /** Calls back after each successful save. */
  void onSave(Consumer<GolfDocument> listener);

  /**
   * Makes an edit as one undo step, opening its file if need be. The new snapshot follows later.
   *
   * @return false when it was refused, because the text has changed since it was computed
   */
  boolean apply(FileEdit edit);

  /**
   * Makes a gesture's result real, as one undo step or as none if it changes nothing. The selection
   * shows it when this returns, so that the next gesture builds on it; the parse follows later.
   *
   * @param from the hole that the gesture began on
   * @return false when it was refused, because the text has changed since
   */
  boolean edit(ShownHole from, String label, Hole wanted);

  /** The same for a piece, body and all. */
  boolean edit(ShownHole from, String label, Piece wanted);

  /**
   * Acts on the snapshot of a file's present text: at once if there is one, or else when it comes.
   * Actions keep their order, and each sees the edits of those before it. What an action asks for
   * itself comes next.
   */
  void whenParsed(Path file, Consumer<Snapshot> action);

  /**
   * Renames or moves a file or a folder. The paths in all files follow, on the disk and in open
   * documents, and unsaved work stays unsaved.
   *
   * @return false, after telling the user why, when nothing was moved
   */
  boolean move(FileMove move);

  /**
   * Looks at the disk now, as after the workbench itself has made, moved or deleted a file, and
   * goes on with a loading that was cancelled. The snapshots follow later.
   */
  void refresh();

  /** For the text of new holes and pieces; it sees the documents' current text. */
  Project project();

  /** The editor services; they see the documents' current text. */
  EditorAssistant assistant();

  /** Closes it and drops its unsaved work, which the user has put elsewhere. */
  void discard(GolfDocument document);
}
