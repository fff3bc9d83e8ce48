package dev.puttsmith.workbench.analysis.calibration;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.PlayerText;
import dev.puttsmith.dsl.SourceText;
import dev.puttsmith.exchange.IoMessages;
import dev.puttsmith.exchange.scores.BadScoresException;
import dev.puttsmith.exchange.scores.ScoreBook;
import dev.puttsmith.game.Player;
import dev.puttsmith.solver.NoRouteException;
import dev.puttsmith.solver.SolverProgress;
import dev.puttsmith.solver.calibration.Calibration;
import dev.puttsmith.solver.calibration.HoleScore;
import dev.puttsmith.solver.calibration.PlayerFit;
import dev.puttsmith.workbench.analysis.par.ParActions;
import dev.puttsmith.workbench.core.ParOverlay;
import dev.puttsmith.workbench.core.ShownOverlays;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import dev.puttsmith.workbench.widgets.UiTexts;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** Reads playtests or tables of scores, shows their lies on the plan, and fits a player to them. */
public final class CalibrateHandler {
  @Inject private Workspace workspace;
  @Inject private WorkbenchSelection selection;
  @Inject private ParActions actions;
  @Inject private ShownOverlays overlays;
  private JobSlot job;

  @CanExecute
  boolean enabled() {
    return actions.course().stream().anyMatch(HoleSource::playable);
  }

  @Execute
  void run(Shell shell, Realm ui) {
    job = job == null ? new JobSlot(ui) : job;
    ScoreBook book = new ScoreBook(actions.course().stream().map(HoleSource::hole).toList());
    List<Path> files = choose(shell);
    for (Path file : files) {
      try {
        book.read(UiTexts.nameOf(file), SourceText.read(file).text());
      } catch (IOException failure) {
        refuse(shell, UiTexts.nameOf(file) + ": " + IoMessages.reason(failure));
        return;
      } catch (BadScoresException failure) {
        refuse(shell, failure.getMessage());
        return;
      }
    }
    if (!book.lies().isEmpty()) {
      overlays.testerLies().setValue(book.lies());
      overlays.show(ParOverlay.TESTERS, true);
    }
    if (!files.isEmpty()) {
      fit(shell, book.scores());
    }
  }

  private void fit(Shell shell, List<HoleScore> scores) {
    Optional<HoleSource> broken =
        actions.course().stream()
            .filter(
                source ->
                    !source.playable()
                        && scores.stream().anyMatch(score -> score.hole().equals(source.hole())))
            .findFirst();
    if (scores.isEmpty() || broken.isPresent()) {
      refuse(
          shell,
          broken
              .map(source -> source.hole().name() + " cannot be played until its errors are mended")
              .orElse("These files have no score of a finished round"));
      return;
    }
    Path home =
        selection
            .course()
            .getValue()
            .map(CourseSource::snapshot)
            .orElse(actions.course().get(0).snapshot())
            .file();
    job.startVisibly(
        "Calibration", progress -> fitting(shell, home, scores, progress), Runnable::run, () -> {});
  }

  /** Gives what to show of the result. */
  private Runnable fitting(
      Shell shell, Path home, List<HoleScore> scores, SolverProgress progress) {
    try {
      Calibration calibration =
          PlayerFit.of(
              scores, Math.max(1, Runtime.getRuntime().availableProcessors() - 1), progress);
      return () -> {
        if (new CalibrationDialog(shell, calibration, home).open() == Window.OK) {
          declare(calibration.player(), home);
        }
      };
    } catch (NoRouteException unplayable) {
      return () -> refuse(shell, unplayable.getMessage());
    }
  }

  private void declare(Player fitted, Path home) {
    workspace.whenParsed(
        home,
        snapshot -> {
          Player player = Player.of(snapshot.editor().freeName(fitted.name()), fitted.dials());
          workspace.apply(
              snapshot.editor().declare("Add player " + player.name(), PlayerText.of(player)));
          selection.reveal(home);
        });
  }

  private List<Path> choose(Shell shell) {
    FileDialog dialog = new FileDialog(shell, SWT.OPEN | SWT.MULTI);
    dialog.setText("Choose Playtests or Scores");
    dialog.setFilterNames(new String[] {"Playtests and tables"});
    dialog.setFilterExtensions(new String[] {"*.json;*.csv;*.tsv;*.txt"});
    dialog.setFilterPath(workspace.root().getValue().toString());
    return dialog.open() == null
        ? List.of()
        : Stream.of(dialog.getFileNames()).map(Path.of(dialog.getFilterPath())::resolve).toList();
  }

  private static void refuse(Shell shell, String cause) {
    MessageDialog.openError(shell, "Cannot calibrate", UiTexts.literal(cause));
  }
}
