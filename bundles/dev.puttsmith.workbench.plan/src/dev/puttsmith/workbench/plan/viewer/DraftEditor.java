package dev.puttsmith.workbench.plan.viewer;

import java.util.Optional;
import org.eclipse.gef.commands.Command;

/**
 * Where the drafts of a viewer go.
 *
 * @param <D> what a hole or a site will be after an edit
 */
public interface DraftEditor<D> {
  /** Shows a draft in place of what the text has, or with none, the text's own again. */
  void preview(Optional<D> draft);

  /** The command that writes a draft into the text. */
  Command commandFor(D draft);
}
