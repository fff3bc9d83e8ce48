package dev.puttsmith.workbench.core.recovery;

import dev.puttsmith.exchange.IoMessages;
import dev.puttsmith.workbench.core.UserPrompts;
import dev.puttsmith.workbench.core.UserPrompts.Answer;
import dev.puttsmith.workbench.core.disk.DiskText;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.databinding.observable.Realm;

/**
 * Writes a draft of unsaved work soon after each change, and offers to restore the drafts that
 * other workbenches left behind.
 */
public final class CrashRecovery implements AutoCloseable {
  private static final int DELAY_MILLIS = 400;

  /** The documents whose unsaved work is protected. */
  public interface UnsavedWork {
    List<RecoveryDraft> unsaved();

    /** Opens the draft's file with the draft's text, as a step that can be undone. */
    boolean restore(RecoveryDraft draft);
  }

  private final Realm ui;
  private final UserPrompts prompts;
  private final UnsavedWork work;
  private final RecoveryDraftStore drafts;
  private final JobSlot writer;
  private boolean due;
  private boolean written;
  private boolean warned;
  private boolean closed;

  public CrashRecovery(Realm ui, UserPrompts prompts, Path folder, UnsavedWork work) {
    this.ui = ui;
    this.prompts = prompts;
    this.work = work;
    writer = new JobSlot(ui);
    drafts = new RecoveryDraftStore(folder);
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
    try (OrphanedDrafts orphans = new OrphanedDrafts(drafts.folder(), project)) {
      List<RecoveryDraft> lost = new ArrayList<>();
      for (RecoveryDraft draft : orphans.drafts()) {
        if (isSaved(draft)) {
          orphans.delete(draft);
        } else {
          lost.add(draft);
        }
      }
      if (lost.isEmpty()) {
        return;
      }
      Answer answer = prompts.restore(lost.stream().map(RecoveryDraft::file).distinct().toList());
      for (RecoveryDraft draft : lost) {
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
    closed = true;
    drafts.close();
  }

  private void writeDrafts() {
    due = false;
    written = false;
    if (!closed) {
      List<RecoveryDraft> unsaved = work.unsaved();
      writer.start("Protecting unsaved work", progress -> write(unsaved), done -> written = done);
    }
  }

  private boolean writeNow() {
    writeDrafts();
    writer.await();
    return written;
  }

  private boolean write(List<RecoveryDraft> unsaved) {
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
      prompts.tell(
          "Unsaved work is not protected",
          "Cannot keep recovery copies in %s: %s.\n\nSave often; a crash would lose what is unsaved."
              .formatted(drafts.folder().getParent(), IoMessages.reason(failure)));
    }
  }

  private static boolean isSaved(RecoveryDraft draft) {
    try {
      return DiskText.read(draft.file())
          .filter(disk -> disk.text().equals(draft.text()))
          .isPresent();
    } catch (IOException unreadable) {
      return false;
    }
  }
}
