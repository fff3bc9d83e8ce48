package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.ide.EditorAssistant;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.core.StatusNotices;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTexts;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;

/**
 * The Search part: finds and replaces text in the whole project, and lists the references to a
 * name.
 */
public final class SearchPart {
  static final String ID = "part.search";
  private static final int MOST = 1000;

  @Inject private Workspace workspace;
  @Inject private WorkbenchSelection selection;
  @Inject private StatusNotices notices;

  private final IObservableValue<TextSearch> search =
      new WritableValue<>(new TextSearch("", false), null);
  private JobSlot searching;
  private Text wanted;
  private Label tally;
  private TableViewer list;

  @PostConstruct
  void create(Composite parent, Realm ui) {
    searching = new JobSlot(ui);
    GridLayoutFactory.fillDefaults().numColumns(5).extendedMargins(6, 6, 4, 0).applyTo(parent);
    wanted = field(parent, "Find in the project");
    Button matchCase = new Button(parent, SWT.CHECK);
    matchCase.setText("Match case");
    Text with = field(parent, "Replace with");
    Button replace = new Button(parent, SWT.PUSH);
    replace.setText("Replace All");
    tally = new Label(parent, SWT.NONE);
    GridDataFactory.swtDefaults().hint(100, SWT.DEFAULT).applyTo(tally);
    list = new TableViewer(parent, SWT.SINGLE | SWT.FULL_SELECTION);
    GridDataFactory.fillDefaults().span(5, 1).grab(true, true).applyTo(list.getControl());
    list.setContentProvider(ArrayContentProvider.getInstance());
    list.setLabelProvider(LabelProvider.createTextProvider(row -> labelOf((SearchMatch) row)));
    list.addPostSelectionChangedListener(
        event -> chosen().ifPresent(match -> selection.pointAt(match.file(), match.span())));
    list.addDoubleClickListener(
        event -> chosen().ifPresent(match -> selection.reveal(match.file(), match.span())));
    Listener typed =
        event -> search.setValue(new TextSearch(wanted.getText(), matchCase.getSelection()));
    wanted.addListener(SWT.Modify, typed);
    matchCase.addListener(SWT.Selection, typed);
    replace.addListener(SWT.Selection, event -> replaceAll(search.getValue(), with.getText()));
    UiBinding.bind(replace, () -> !search.getValue().wanted().isEmpty(), replace::setEnabled);
    UiBinding.bind(
        parent,
        () ->
            search.getValue().wanted().isEmpty()
                ? List.<Snapshot>of()
                : List.copyOf(workspace.snapshots().getValue().values()),
        this::find);
    parent.addListener(SWT.Dispose, event -> searching.cancel());
  }

  @Focus
  void focus() {
    wanted.setFocus();
  }

  void showReferences(List<EditorAssistant.Link> references) {
    wanted.setText("");
    Map<Path, Snapshot> files = workspace.snapshots().getValue();
    List<SearchMatch> matches =
        references.stream()
            .filter(
                link ->
                    files.containsKey(link.file())
                        && link.span().end() <= files.get(link.file()).text().length())
            .map(link -> SearchMatch.in(files.get(link.file()), link.span()))
            .toList();
    // After the emptied field has cleared the list.
    wanted
        .getDisplay()
        .asyncExec(
            () -> {
              searching.cancel();
              show(matches);
            });
  }

  private void find(List<Snapshot> files) {
    TextSearch now = search.getValue();
    searching.start(
        "Searching",
        progress ->
            files.stream()
                .flatMap(
                    file ->
                        now.in(file.text()).stream()
                            .limit(MOST + 1)
                            .map(span -> SearchMatch.in(file, span)))
                .limit(MOST + 1)
                .toList(),
        this::show);
  }

  private void show(List<SearchMatch> matches) {
    list.setInput(matches);
    tally.setText(
        matches.size() > MOST
            ? "Over " + MOST
            : matches.isEmpty() && wanted.getText().isEmpty() ? "" : matches.size() + " found");
  }

  /** Each file's change is one undo step of its own, and is left unsaved. */
  private void replaceAll(TextSearch now, String with) {
    List<Path> files =
        workspace.snapshots().getValue().values().stream()
            .filter(file -> !now.in(file.text()).isEmpty())
            .map(Snapshot::file)
            .toList();
    files.forEach(
        file ->
            workspace.whenParsed(
                file,
                latest ->
                    workspace.apply(
                        new FileEdit(
                            "Replace all",
                            file,
                            latest.version(),
                            now.replaceAll(latest.text(), with)))));
    notices.post(
        Severity.INFO,
        "Replaced in " + NumberWording.count(files.size(), "file") + ". Save All saves them.");
  }

  private Optional<SearchMatch> chosen() {
    return Optional.ofNullable((SearchMatch) list.getStructuredSelection().getFirstElement());
  }

  private String labelOf(SearchMatch match) {
    return UiTexts.from(workspace.root().getValue(), match.file())
        + ":"
        + match.line()
        + "    "
        + match.text();
  }

  private static Text field(Composite parent, String hint) {
    Text field = new Text(parent, SWT.BORDER);
    field.setMessage(hint);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(60, SWT.DEFAULT)
        .applyTo(field);
    return field;
  }
}
