package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.Course;
import dev.puttsmith.workbench.core.Workspace;
import java.nio.file.Path;
import org.eclipse.gef.commands.Command;

/** Writes a draft into the text of its course, as one undo step under the command's label. */
final class EditSiteCommand extends Command {
  private final SiteEditContext context;
  private final Workspace workspace;
  private final Course before;
  private final SiteArrangement wanted;

  EditSiteCommand(SiteEditContext context, Workspace workspace, SiteDraft draft) {
    super(draft.label());
    this.context = context;
    this.workspace = workspace;
    before = context.written().orElseThrow().course();
    wanted = draft.arrangement();
  }

  @Override
  public boolean canExecute() {
    return context.editable();
  }

  /** The edit may have to wait for the parse of the last one, but the view does not. */
  @Override
  public void execute() {
    if (!wanted.site().equals(context.written().orElseThrow().site())) {
      Path file = context.source().orElseThrow().snapshot().file();
      context.expect(wanted);
      workspace.whenParsed(
          file,
          snapshot -> {
            if (!write(snapshot)) {
              context.showStatus("Not done: the text has changed in the meantime");
            }
            workspace.whenParsed(file, any -> context.parsed(wanted));
          });
    }
  }

  private boolean write(Snapshot snapshot) {
    return !snapshot.hasSyntaxError()
        && snapshot.courses().stream()
            .filter(source -> isAsBefore(source.course()))
            .findFirst()
            .map(source -> workspace.apply(source.editTo(getLabel(), wanted.course())))
            .orElse(false);
  }

  private boolean isAsBefore(Course course) {
    return course.name().equals(before.name())
        && course.site().equals(before.site())
        && course.standards().equals(before.standards());
  }
}
