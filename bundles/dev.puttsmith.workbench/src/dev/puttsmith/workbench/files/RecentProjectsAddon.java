package dev.puttsmith.workbench.files;

import dev.puttsmith.workbench.core.SettingsStore;
import dev.puttsmith.workbench.core.Workspace;
import jakarta.annotation.PostConstruct;
import org.eclipse.core.databinding.observable.sideeffect.ISideEffect;

/** The add-on that records each project as it is opened, in whatever way. */
public final class RecentProjectsAddon {
  @PostConstruct
  void follow(Workspace workspace, SettingsStore settings) {
    ISideEffect.create(workspace.root()::getValue, new RecentPaths(settings)::add);
  }
}
