package dev.puttsmith.workbench.session.recovery;

import dev.puttsmith.exchange.Trouble;
import dev.puttsmith.workbench.session.Background;
import dev.puttsmith.workbench.session.Questions;
import dev.puttsmith.workbench.session.Questions.Answer;
import dev.puttsmith.workbench.session.disk.DiskText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.eclipse.core.databinding.observable.Realm;

/** Writes a draft of unsaved work soon after each change, and offers to restore the drafts that other workbenches left behind. */
public final class Recovery implements AutoCloseable {
  private static final int DELAY_MILLIS = 400;

  /** The documents whose unsaved work is protected. */
  public interface Work {
    List<Draft> unsaved();

    /** Opens the draft's file with the draft's text, as a step that can be undone. */
    boolean restore(Draft draft);
  }

  private final Realm ui;
  private final Questions questions;
  private final Work work;
  private final Drafts drafts;
  private final ExecutorService writer = Background.worker("Recovery");
  private boolean due;
  private boolean warned;

  public Recovery(Realm ui, Questions questions, Path folder, Work work) {
    this.ui = ui;
    this.questions = questions;
    this.work = work;
    drafts = new Drafts(folder);
  }

  /** The wait starts at the first change, so that steady typing does not put it off. */
  public void workChanged() {
    if (!due) {
      due = true;
      ui.timerExec(DELAY_MILLIS, this::writeDrafts);
    }
  }

  /** Asks about the drafts that were left for this project, if there are any. */
  public void offer(Path project) {
    try (Orphans orphans = new Orphans(drafts.folder(), project)) {
      List<Draft> lost = new ArrayList<>();
      for (Draft draft : orphans.drafts()) {
        if (isSaved(draft)) {
          orphans.delete(draft);
        } else {
          lost.add(draft);
        }
      }
      if (lost.isEmpty()) {
        return;
      }
      Answer answer = questions.restore(lost.stream().map(Draft::file).distinct().toList());
      for (Draft draft : lost) {
        if (answer == Answer.DISCARD
            || answer == Answer.KEEP && work.restore(draft) && writeNow()) {
          orphans.delete(draft);
        }
      }
    } catch (IOException failure) {
      warn(failure);
    }
  }

  @Override
  public void close() throws IOException {
    writeNow();
    writer.shutdown();
    drafts.close();
  }

  private void writeDrafts() {
    due = false;
    if (!writer.isShutdown()) {
      List<Draft> unsaved = work.unsaved();
      writer.execute(() -> write(unsaved));
    }
  }

  private boolean writeNow() {
    List<Draft> unsaved = work.unsaved();
    return CompletableFuture.supplyAsync(() -> write(unsaved), writer).join();
  }

  private boolean write(List<Draft> unsaved) {
    try {
      drafts.keepOnly(unsaved);
      return true;
    } catch (IOException failure) {
      ui.asyncExec(() -> warn(failure));
      return false;
    }
  }

  private void warn(IOException failure) {
    if (!warned) {
      warned = true;
      questions.tell(
          "Unsaved work is not protected",
          "Cannot keep recovery copies in %s: %s.\n\nSave often; a crash would lose what is unsaved."
              .formatted(drafts.folder().getParent(), Trouble.reason(failure)));
    }
  }

  private static boolean isSaved(Draft draft) {
    try {
      return DiskText.read(draft.file())
          .filter(disk -> disk.text().equals(draft.text()))
          .isPresent();
    } catch (IOException unreadable) {
      return false;
    }
  }
}
