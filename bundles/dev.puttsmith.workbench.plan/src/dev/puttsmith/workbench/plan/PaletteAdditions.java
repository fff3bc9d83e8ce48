package dev.puttsmith.workbench.plan;

import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Preset;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.plan.hole.PlanEditContext;
import dev.puttsmith.workbench.widgets.UiActions;
import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.wizards.LibraryFiles;
import dev.puttsmith.workbench.widgets.wizards.NewDeclarationPage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.widgets.Control;

/** Makes and edits the palette's own tiles, entities and presets. */
record PaletteAdditions(
    PlanEditContext context, Workspace workspace, WorkbenchSelection selection, Control owner) {
  /**
   * Makes a tile or an entity, or brings a library into sight if the project has one that is not.
   */
  void offer(String keyword) {
    Runnable create =
        () -> NewDeclarationPage.of(workspace, selection, List.of(keyword)).open(owner.getShell());
    Optional<Snapshot> file = context.shown().map(shown -> shown.source().snapshot());
    List<Path> unseen =
        new LibraryFiles(workspace)
            .all().stream()
                .filter(library -> file.filter(user -> !user.used().contains(library)).isPresent())
                .toList();
    if (unseen.isEmpty()) {
      create.run();
      return;
    }
    MenuManager menu = new MenuManager();
    menu.add(UiActions.of("&New " + UiTexts.capitalised(keyword) + "…", create));
    for (Path library : unseen) {
      menu.add(
          UiActions.of(
              "Use " + UiTexts.literal(UiTexts.from(workspace.root().getValue(), library)),
              () ->
                  workspace.whenParsed(
                      file.get().file(), latest -> workspace.apply(latest.use(library)))));
    }
    menu.createContextMenu(owner).setVisible(true);
  }

  /** Turns Properties to the declaration of an own tile, an entity or a preset. */
  void edit(Set<OutlineNode.Kind> kinds, String name) {
    context.shown().map(shown -> shown.source().snapshot()).stream()
        .flatMap(
            user ->
                Stream.concat(
                    Stream.of(user),
                    user.used().stream().map(workspace.snapshots().getValue()::get)))
        .filter(Objects::nonNull)
        .flatMap(
            file ->
                file.outline().stream()
                    .filter(
                        node ->
                            kinds.contains(node.kind())
                                && node.nameSpan().of(file.text()).equals(name))
                    .map(node -> Map.entry(file.file(), node.nameSpan())))
        .findFirst()
        .ifPresent(place -> selection.pointAt(place.getKey(), place.getValue()));
  }

  /** Saves the numbers of the selected device. */
  PlanAction savingPreset() {
    return PlanAction.of("plan.preset", () -> gadget().ifPresent(this::save))
        .when(() -> gadget().isPresent());
  }

  private Optional<Device> gadget() {
    return context.planSelection().device().stream()
        .mapToObj(context.hole().devices()::get)
        .filter(Gadget.class::isInstance)
        .findFirst();
  }

  private void save(Device tuned) {
    new NewDeclarationPage(
            workspace,
            selection,
            List.of("preset"),
            (home, keyword, name, title) -> home.editor().declare(new Preset(name, title, tuned)))
        .open(owner.getShell());
  }
}
