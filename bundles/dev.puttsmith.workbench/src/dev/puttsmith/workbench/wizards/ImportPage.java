package dev.puttsmith.workbench.wizards;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.SourceText;
import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.exchange.tiled.BadMapException;
import dev.puttsmith.exchange.tiled.ImportedMap;
import dev.puttsmith.exchange.tiled.MapImport;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.widgets.DialogFields;
import dev.puttsmith.workbench.widgets.wizards.HoleDraft;
import dev.puttsmith.workbench.widgets.wizards.WizardFormPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Reads a map of Tiled's into a new file, or into a hole or a piece that the project has. */
final class ImportPage extends WizardFormPage {
  private final Workspace workspace;
  private final WorkbenchSelection selection;
  private Text map;
  private Text tiles;
  private Button update;
  private Text notes;
  private Optional<ImportedMap> imported = Optional.empty();

  ImportPage(Workspace workspace, WorkbenchSelection selection) {
    super("Import from Tiled", "A TMX or TMJ map becomes a hole or a piece.");
    this.workspace = workspace;
    this.selection = selection;
  }

  @Override
  protected void fill(Composite form) {
    map = DialogFields.file(form, "&Map:", root(), "*.tmx;*.tmj;*.json");
    tiles = DialogFields.file(form, "&Tile meanings:", root(), "*");
    tiles.setMessage("Only for a foreign tileset: lines like '12 water'");
    update = DialogFields.tick(form, "&Update the hole or the piece of the same name", false);
    notes = new Text(form, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL);
    GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(1, 70).applyTo(notes);
    Stream.of(map, tiles).forEach(field -> field.addListener(SWT.Modify, event -> read()));
    read();
  }

  @Override
  protected void finish() throws IOException {
    ImportedMap read = imported.orElseThrow();
    Optional<HoleSource> old = namesake().filter(any -> update.getSelection());
    try {
      ImportedMap.requireKnownGlyphs(
          old.map(source -> read.onto(source.hole())).orElse(read.hole()).map(),
          pathIn(map).orElseThrow());
    } catch (BadMapException stray) {
      throw new IOException(stray.getMessage(), stray);
    }
    if (old.isEmpty()) {
      add(read);
      return;
    }
    selection.reveal(old.get().snapshot().file(), old.get().nameSpan());
    if (!workspace.apply(
        old.get() instanceof PieceSource piece
            ? piece.editTo("Import", read.onto(piece.piece()))
            : old.get().editTo("Import", read.onto(old.get().hole())))) {
      throw new IOException("The text has changed in the meantime");
    }
  }

  private void add(ImportedMap read) throws IOException {
    Collection<Snapshot> project = workspace.snapshots().getValue().values();
    Optional<CourseSource> course =
        selection.course().getValue().filter(any -> read.piece().isEmpty());
    HoleDraft draft =
        HoleDraft.titled(
            read.hole().title(), HoleDraft.usualFolder(root(), course, project), project);
    ImportedMap named = read.withLegalNames(draft.name(), StarterText::legalName);
    draft.write(
        named
            .piece()
            .map(piece -> workspace.project().fileOf(piece, draft.file()))
            .orElseGet(() -> workspace.project().fileOf(named.hole(), draft.file())));
    workspace.refresh();
    course.ifPresent(
        listing -> HoleDraft.list(workspace, listing.addHole(draft.name(), draft.file())));
    selection.reveal(draft.file());
  }

  private void read() {
    List<EntityKind> kinds =
        workspace.snapshots().getValue().values().stream()
            .flatMap(file -> file.entities().stream())
            .distinct()
            .toList();
    try {
      imported =
          pathIn(map)
              .filter(Files::isRegularFile)
              .map(
                  file ->
                      MapImport.read(
                          file, pathIn(tiles), kinds, bytes -> SourceText.decode(bytes).text()))
              .map(read -> read.withLegalNames(read.hole().name(), StarterText::legalName));
      notes.setText(imported.map(read -> String.join("\n", read.notes())).orElse(""));
    } catch (BadMapException failure) {
      imported = Optional.empty();
      notes.setText(failure.getMessage());
    }
    update.setEnabled(namesake().isPresent());
    update.setSelection(namesake().isPresent());
    setPageComplete(imported.isPresent());
  }

  private Optional<HoleSource> namesake() {
    return imported.flatMap(
        read ->
            workspace.snapshots().getValue().values().stream()
                .flatMap(file -> file.holesAndPieces().stream())
                .filter(source -> source.hole().name().equals(read.hole().name()))
                .findFirst());
  }

  private Optional<Path> pathIn(Text field) {
    return DialogFields.path(field.getText(), root());
  }

  private Path root() {
    return workspace.root().getValue();
  }
}
