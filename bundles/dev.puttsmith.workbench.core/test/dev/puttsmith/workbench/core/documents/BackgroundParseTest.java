package dev.puttsmith.workbench.core.documents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.HeadlessWorkbench;
import dev.puttsmith.workbench.core.HolePick;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.jobs.RunningJobs;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.eclipse.core.runtime.jobs.Job;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the UI thread can do while a parse takes as long as it likes. */
class BackgroundParseTest {
  /** All else in a project may parse, or wait for a parse. */
  private static final Set<String> NEVER_WAITING = Set.of("put", "forget", "consulted");

  private final List<String> slowCallsOnUiThread = new CopyOnWriteArrayList<>();
  private final Semaphore parser = new Semaphore(1);
  @TempDir Path folder;
  private HeadlessWorkbench bench;

  @BeforeEach
  void prepare() {
    bench = new HeadlessWorkbench(folder, this::watchedProjectAt);
  }

  @AfterEach
  void close() throws IOException {
    parser.release(1000);
    Job.getJobManager().setProgressProvider(null);
    bench.close();
  }

  @Test
  void paintingTypingUndoRedoAndSavingAskNothingOfTheParser() {
    bench.start();
    GolfDocument holes = bench.holes();
    GolfDocument course = bench.open("course.golf");
    bench.settle();
    parser.acquireUninterruptibly();

    bench.stroke(1, 1, '~');
    bench.ui.await(parser::hasQueuedThreads);
    bench.stroke(0, 1, 'z');
    holes.undo();
    bench.stroke(2, 1, '#');
    holes.undo();
    holes.redo();
    assertThat(bench.shown().hole().map().rows()).containsExactly("H..", ".~#", "..S");
    HeadlessWorkbench.type(holes, 0, "// More\n");
    assertThat(bench.workspace.save(holes)).isTrue();
    HeadlessWorkbench.type(course, 0, " ");
    bench.selection.caretMoved(course, course.text().get().indexOf("First"));
    assertThat(bench.file("holes.golf")).content().startsWith("// More").contains(".~#");
    assertThat(bench.snapshot("holes.golf").text()).isEqualTo(HeadlessWorkbench.HOLES);

    parser.release();
    bench.settle();
    assertThat(bench.shown().hole().name()).isEqualTo("First");
    assertThat(slowCallsOnUiThread).isEmpty();
  }

  @Test
  void theParseConfirmsAGestureAndKeepsItsHole() {
    bench.start();
    bench.stroke(0, 0, '.');
    ShownHole predicted = bench.shown();
    assertThat(predicted.playable()).isFalse();
    assertThat(predicted.source().errors()).isEmpty();

    bench.settle();

    assertThat(bench.shown().hole()).isSameAs(predicted.hole());
    assertThat(bench.shown().source().errors()).isNotEmpty();
  }

  @Test
  void aGestureThatBeganBeforeTypingIsRefused() {
    bench.start();
    HeadlessWorkbench.replace(bench.holes(), "..S\n", ".S.\n");

    assertThat(bench.stroke(1, 1, '~')).isFalse();
    assertThat(bench.holes().text().get()).contains(".S.").doesNotContain("~");
  }

  @Test
  void whatAGesturePicksIsSelectedInTheTextOnceThatIsParsed() {
    bench.start();
    Hole hole = bench.shown().hole();
    bench.workspace.edit(
        bench.shown(),
        "Grow",
        hole.withMap(hole.map().withRows(List.of("H..", "...", "..S", ".z."))));
    bench.selection.pick(new HolePick(List.of(new Cell(1, 3)), OptionalInt.empty(), this));

    bench.settle();

    String text = bench.holes().text().get();
    assertThat(bench.selection.request().getValue().orElseThrow().span().orElseThrow().of(text))
        .isEqualTo("z");
  }

  @Test
  void actionsThatWaitForTheParseSeeEachOthersEdits() {
    bench.start();
    List<Integer> pars = new ArrayList<>();
    for (int times = 0; times < 3; times++) {
      bench.workspace.whenParsed(bench.file("holes.golf"), read -> pars.add(raisePar(read)));
    }

    bench.settle();

    assertThat(pars).containsExactly(3, 4, 5);
    assertThat(bench.holes().text().get()).contains("par 5");
  }

  @Test
  void whatAnActionAsksForComesBeforeThoseThatWereAskedForLater() {
    bench.session.start(Optional.of(bench.project), bench.examples());
    bench.settle();
    Path file = bench.file("holes.golf");
    List<String> done = new ArrayList<>();

    bench.workspace.whenParsed(file, this::raisePar);
    bench.workspace.whenParsed(
        file,
        read -> {
          raisePar(read);
          bench.workspace.whenParsed(file, again -> done.add("follow-up"));
        });
    bench.workspace.whenParsed(file, read -> done.add("later"));
    bench.settle();

    assertThat(done).containsExactly("follow-up", "later");
  }

  @Test
  void aCancelledLoadingReadsOnlyWhatIsOpenedUntilItIsResumed() {
    RunningJobs running = new RunningJobs(bench.ui);
    Job.getJobManager().setProgressProvider(running);
    parser.acquireUninterruptibly();
    bench.session.start(Optional.of(bench.project), bench.examples());
    bench.ui.await(() -> !running.jobs().getValue().isEmpty());
    Job loading = running.jobs().getValue().get(0).job();
    assertThat(loading.getName()).isEqualTo("Reading 2 files");

    loading.cancel();
    parser.release();
    bench.settle();
    assertThat(bench.workspace.snapshots().getValue()).isEmpty();
    bench.holes();
    bench.settle();
    assertThat(bench.workspace.snapshots().getValue()).containsOnlyKeys(bench.file("holes.golf"));
    assertThat(bench.workspace.loadingStatus().getValue())
        .contains("Reading was stopped, with 1 file unread");

    bench.refresh();
    assertThat(bench.workspace.snapshots().getValue()).hasSize(2);
    assertThat(bench.workspace.loadingStatus().getValue()).isEmpty();
    bench.ui.await(() -> running.jobs().getValue().isEmpty());
  }

  private int raisePar(Snapshot read) {
    Hole hole = read.holes().get(0).hole();
    int par = hole.par().orElseThrow() + 1;
    bench.workspace.apply(read.holes().get(0).editTo("Par", hole.withPar(OptionalInt.of(par))));
    return par;
  }

  private Project watchedProjectAt(Path root) {
    Project real = Project.at(root);
    return (Project)
        Proxy.newProxyInstance(
            Project.class.getClassLoader(),
            new Class<?>[] {Project.class},
            (proxy, method, arguments) -> {
              if (bench.ui.isCurrent()) {
                if (!NEVER_WAITING.contains(method.getName())) {
                  slowCallsOnUiThread.add(method.getName());
                }
              } else if (!method.getName().equals("files")) {
                parser.acquireUninterruptibly();
                parser.release();
              }
              try {
                return method.invoke(real, arguments);
              } catch (InvocationTargetException thrown) {
                throw thrown.getCause();
              }
            });
  }
}
