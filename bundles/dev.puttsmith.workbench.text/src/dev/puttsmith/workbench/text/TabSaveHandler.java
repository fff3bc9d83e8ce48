package dev.puttsmith.workbench.text;

import dev.puttsmith.workbench.core.Workspace;
import java.util.Collection;
import java.util.List;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.modeling.ISaveHandler;

/** e4 asks this before it closes a dirty tab; it leaves asking the user to the workspace. */
record TabSaveHandler(Workspace workspace) implements ISaveHandler {
  @Override
  public boolean save(MPart part, boolean confirm) {
    return DocumentTabsAddon.documentOf(part)
        .map(confirm ? workspace::close : workspace::save)
        .orElse(true);
  }

  @Override
  public boolean saveParts(Collection<MPart> parts, boolean confirm) {
    return List.copyOf(parts).stream().allMatch(part -> save(part, confirm));
  }

  @Override
  public Save promptToSave(MPart part) {
    return save(part, true) ? Save.NO : Save.CANCEL;
  }

  @Override
  public Save[] promptToSave(Collection<MPart> parts) {
    return List.copyOf(parts).stream().map(this::promptToSave).toArray(Save[]::new);
  }
}
