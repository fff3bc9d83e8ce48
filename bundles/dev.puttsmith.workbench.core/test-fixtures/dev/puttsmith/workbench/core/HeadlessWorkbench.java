package dev.puttsmith.workbench.core;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.core.start.ExampleInstaller;
import dev.puttsmith.workbench.core.start.WorkbenchSession;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.text.BadLocationException;

/** A session without a window, on a project in a folder of the test's. */
public final class HeadlessWorkbench implements AutoCloseable {
  public static final String COURSE =
      """
      use "holes.golf"

      course Tour "The Tour" {
        holes Second, First
      }
      """;

  public static final String HOLES =
      """
      // Two holes.
      hole First {
        par 2
        map {
          ..H..
          ..... // open
          .....
          ..S..
        }
        gate at (2, 1.5) length 1 amplitude 1 speed 1
      }

      // Between.

      hole Second {
        par 2
        map {
          H..
          ...
          ..S
        }
      }
      """;

  public final TestUiRealm ui = new TestUiRealm();
  public final ScriptedPrompts user = new ScriptedPrompts();
  public final FakeParCheckSolver solver = new FakeParCheckSolver();
  public final Path project;
  public final UserFolders folders;
  public final WorkbenchSession session;
  public final Workspace workspace;
  public final WorkbenchSelection selection;
  private boolean closed;

  /** A second bench on the same folder is the same user's next, or other, workbench. */
  public HeadlessWorkbench(Path folder) {
    this(folder, Project::at);
  }

  public HeadlessWorkbench(Path folder, Function<Path, Project> projects) {
    project = folder.resolve("project");
    folders =
        new UserFolders(
            folder.resolve("settings"), folder.resolve("state"), folder.resolve("data"));
    if (Files.notExists(project)) {
      write("course.golf", COURSE);
      write("holes.golf", HOLES);
    }
    session = new WorkbenchSession(ui, folders, user, projects, solver);
    workspace = session.workspace();
    selection = session.selection();
  }

  public static HeadlessWorkbench startedIn(Path folder) {
    HeadlessWorkbench bench = new HeadlessWorkbench(folder);
    bench.start();
    return bench;
  }

  public void start() {
    session.start(Optional.of(project), examples());
    session.offerRecovery();
    ui.await(
        () ->
            selection.hole().getValue().isPresent() && workspace.snapshots().getValue().size() > 1);
    settle();
  }

  /** The project stands in for the examples. */
  public ExampleInstaller examples() {
    return new ExampleInstaller(List.of(project), folders.data());
  }

  public Path file(String name) {
    return project.resolve(name);
  }

  public void write(String name, String text) {
    try {
      Files.createDirectories(file(name).getParent());
      Files.writeString(file(name), text);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public GolfDocument open(String name) {
    return workspace.open(file(name)).orElseThrow();
  }

  public GolfDocument holes() {
    return open("holes.golf");
  }

  public Snapshot snapshot(String name) {
    return workspace.snapshots().getValue().get(file(name));
  }

  public ShownHole shown() {
    return selection.hole().getValue().orElseThrow();
  }

  /** Waits until the snapshot has caught up with the typing. */
  public Snapshot read(GolfDocument document) {
    ui.await(() -> session.workspace().currentSnapshot(document.file()).isPresent());
    return workspace.snapshots().getValue().get(document.file());
  }

  /** Waits until all snapshots have caught up with the texts. */
  public void settle() {
    ui.await(session.workspace()::isIdle);
  }

  /** Looks at the disk, and waits until what has changed there is read. */
  public void refresh() {
    workspace.refresh();
    settle();
  }

  /** Types key by key. */
  public static void type(GolfDocument document, int offset, String keys) {
    for (int key = 0; key < keys.length(); key++) {
      replace(document, offset + key, 0, keys.substring(key, key + 1));
    }
  }

  /** Selects the first of these words and pastes others over them. */
  public static void replace(GolfDocument document, String words, String others) {
    replace(document, document.text().get().indexOf(words), words.length(), others);
  }

  public static void replace(GolfDocument document, int offset, int length, String text) {
    try {
      document.text().replace(offset, length, text);
    } catch (BadLocationException outside) {
      throw new AssertionError(outside);
    }
  }

  public static Hole painted(Hole hole, Cell cell, char glyph) {
    List<String> rows = new ArrayList<>(hole.map().rows());
    StringBuilder row = new StringBuilder(rows.get(cell.row()));
    row.setCharAt(cell.column(), glyph);
    rows.set(cell.row(), row.toString());
    return hole.withMap(hole.map().withRows(rows));
  }

  public static FileEdit painting(HoleSource source, Cell cell, char glyph) {
    return source.editTo("Paint", painted(source.hole(), cell, glyph));
  }

  /** Paints a cell of the shown hole, and does not wait for the parse. */
  public boolean stroke(int column, int row, char glyph) {
    return workspace.edit(shown(), "Paint", painted(shown().hole(), new Cell(column, row), glyph));
  }

  public boolean paint(int column, int row, char glyph) {
    boolean done = stroke(column, row, glyph);
    settle();
    return done;
  }

  /** Ends without asking about unsaved work, as when the process is told to stop. */
  @Override
  public void close() throws IOException {
    if (!closed) {
      closed = true;
      session.close();
    }
  }
}
