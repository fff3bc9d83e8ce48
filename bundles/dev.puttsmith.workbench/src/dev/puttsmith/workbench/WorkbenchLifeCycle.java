package dev.puttsmith.workbench;

import dev.puttsmith.dsl.Project;
import dev.puttsmith.workbench.core.ParChecks;
import dev.puttsmith.workbench.core.SettingsStore;
import dev.puttsmith.workbench.core.UserFolders;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.core.checks.ParCheckSolver;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import dev.puttsmith.workbench.core.jobs.RunningJobs;
import dev.puttsmith.workbench.core.start.ExampleInstaller;
import dev.puttsmith.workbench.core.start.WorkbenchSession;
import dev.puttsmith.workbench.help.WelcomeHandler;
import dev.puttsmith.workbench.prompts.DialogPrompts;
import dev.puttsmith.workbench.widgets.PlatformKeys;
import dev.puttsmith.workbench.window.MainWindowAddon;
import dev.puttsmith.workbench.window.PaintMilestones;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.e4.core.contexts.ContextInjectionFactory;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.core.di.annotations.Optional;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.di.UIEventTopic;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.e4.ui.workbench.lifecycle.PostContextCreate;
import org.eclipse.e4.ui.workbench.lifecycle.PreSave;
import org.eclipse.e4.ui.workbench.lifecycle.ProcessAdditions;
import org.eclipse.e4.ui.workbench.modeling.IWindowCloseHandler;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.event.Event;

/** Starts the session before the window opens, and guards its unsaved work when that closes. */
public final class WorkbenchLifeCycle {
  private WorkbenchSession session;
  private Shell shell;
  private boolean firstStart;

  @PostContextCreate
  void start(IEclipseContext context, Realm ui) {
    DefaultRealm.become(ui);
    RunningJobs jobs = new RunningJobs(ui);
    Job.getJobManager().setProgressProvider(jobs);
    context.set(RunningJobs.class, jobs);
    UserFolders folders = UserFolders.ofUser();
    session =
        new WorkbenchSession(
            ui, folders, new DialogPrompts(() -> shell), Project::at, ParCheckSolver.REAL);
    context.set(UserFolders.class, folders);
    context.set(
        SettingsStore.class, new SettingsStore(folders.settings().resolve("settings.properties")));
    context.set(Workspace.class, session.workspace());
    context.set(WorkbenchSelection.class, session.selection());
    context.set(ParChecks.class, session.checks());
    firstStart =
        session.start(
            Stream.ofNullable(System.getenv("PUTTSMITH_OPEN"))
                .filter(path -> !path.isEmpty())
                .map(Path::of)
                .findFirst(),
            ExampleInstaller.of(folders));
  }

  @Inject
  @Optional
  void opened(@UIEventTopic(UIEvents.UILifeCycle.APP_STARTUP_COMPLETE) Event event) {
    MWindow window = ((MApplication) event.getProperty(IEventBroker.DATA)).getChildren().get(0);
    if (window.getWidget() == null) {
      // The event is posted, and the user has closed the window before it came.
      return;
    }
    window
        .getContext()
        .set(IWindowCloseHandler.class, closing -> session.workspace().askAboutUnsavedWork());
    shell = (Shell) window.getWidget();
    shell.addListener(SWT.Activate, activated -> session.workspace().refreshSoon());
    shell.addListener(SWT.Dispose, disposed -> shell = null);
    PaintMilestones.follow(shell.getDisplay());
    window.getContext().get(IEventBroker.class).post(MainWindowAddon.READY, window);
  }

  /** Follows all that add-ons do at the start, which would take the keyboard from a dialog. */
  @Inject
  @Optional
  void ready(@UIEventTopic(MainWindowAddon.READY) MWindow window) {
    if (window.getWidget() instanceof Shell open) {
      // Not from here: a dialog would hold up every other event for as long as it is open.
      open.getDisplay().asyncExec(session::offerRecovery);
      if (firstStart) {
        open.getDisplay()
            .asyncExec(
                () ->
                    ContextInjectionFactory.invoke(
                        new WelcomeHandler(), Execute.class, window.getContext()));
      }
    }
  }

  @PreSave
  void stop(Realm ui) throws IOException {
    session.close();
    JobSlot.stopAll(ui, Duration.ofSeconds(5));
  }

  /** e4 sets the default realm only once it draws, and add-ons need one before that. */
  private abstract static class DefaultRealm extends Realm {
    static void become(Realm realm) {
      setDefault(realm);
    }
  }

  @ProcessAdditions
  void suitKeys(MApplication application) {
    application.getBindingTables().stream()
        .flatMap(table -> table.getBindings().stream())
        .forEach(binding -> binding.setKeySequence(PlatformKeys.of(binding.getKeySequence())));
  }
}
