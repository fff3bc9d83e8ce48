package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.core.StatusNotices;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.action.LegacyActionTools;

/** Renames what is at the caret. Each step may read the whole project, and so is a job. */
record RenameAction(GolfTextEditor editor, int caret, JobSlot asking, StatusNotices notices) {
  private interface RenameStep<T> {
    T run() throws IOException, RenameRefused;
  }

  void run() {
    long stamp = editor.stamp();
    ask(
        () -> editor.assistant().renamable(editor.file(), caret),
        name -> {
          if (stamp == editor.stamp()) {
            prompt(editor.textOf(name));
          }
        },
        this::say);
  }

  private void prompt(String name) {
    TextPrompt prompt =
        new TextPrompt(editor, "Rename", "New name for " + name + ":", name, null) {
          @Override
          protected void validateInput() {
            setErrorMessage(null);
            ask(
                renameTo(getText().getText().strip()),
                edits -> {},
                refusal -> setErrorMessage(LegacyActionTools.escapeMnemonics(refusal)));
          }
        };
    prompt
        .answer()
        .ifPresentOrElse(
            newName -> ask(renameTo(newName), this::applyAll, this::say), asking::cancel);
  }

  private RenameStep<List<FileEdit>> renameTo(String newName) {
    return () -> editor.assistant().rename(editor.file(), caret, newName);
  }

  private <T> void ask(RenameStep<T> step, Consumer<T> done, Consumer<String> refused) {
    asking.<Runnable>start(
        "Renaming",
        progress -> {
          try {
            T answer = step.run();
            return () -> done.accept(answer);
          } catch (RenameRefused | IOException refusal) {
            return () -> refused.accept(refusal.getMessage());
          }
        },
        Runnable::run);
  }

  /** This file comes last, so that Save and Undo go on acting on it. */
  private void applyAll(List<FileEdit> edits) {
    List<FileEdit> inOrder =
        edits.stream()
            .sorted(Comparator.comparing(edit -> edit.file().equals(editor.file())))
            .toList();
    List<String> refused = new ArrayList<>();
    for (FileEdit edit : inOrder) {
      if (!editor.apply(edit)) {
        refused.add(edit.file().getFileName().toString());
      }
    }
    if (!refused.isEmpty()) {
      notices.post(
          Severity.WARNING,
          "Not renamed in " + String.join(", ", refused) + ", which changed meanwhile.");
    } else if (edits.size() > 1) {
      say("Renamed in " + edits.size() + " files. Save All saves them.");
    }
  }

  private void say(String news) {
    notices.post(Severity.INFO, news);
  }
}
