package dev.puttsmith.workbench.problems;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.workbench.core.ParChecks;
import dev.puttsmith.workbench.core.SettingsStore;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.e4.core.commands.EHandlerService;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Table;

/** The Problems part. A click shows a problem's place; Enter goes there with the keyboard too. */
public final class ProblemsPart {
  private static final String INFOS = "problems.infos";

  private final Workspace workspace;
  private final WorkbenchSelection selection;
  private final ParChecks checks;
  private final IObservableValue<Boolean> infosShown;
  private final StackLayout pages = new StackLayout();
  private ProblemCountBar countBar;
  private Composite body;
  private ProblemTable table;
  private CLabel calm;

  @Inject
  ProblemsPart(
      Workspace workspace, WorkbenchSelection selection, ParChecks checks, SettingsStore settings) {
    this.workspace = workspace;
    this.selection = selection;
    this.checks = checks;
    infosShown = new WritableValue<>(settings.get(INFOS, false), null);
    infosShown.addValueChangeListener(event -> settings.put(INFOS, event.diff.getNewValue()));
  }

  @PostConstruct
  void create(Composite parent, MPart part, UiTheme look, EHandlerService commands) {
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    countBar = new ProblemCountBar(parent, look, infosShown);
    body = new Composite(parent, SWT.NONE);
    body.setLayout(pages);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(body);
    table = new ProblemTable(body, look);
    calm = new CLabel(body, SWT.CENTER);
    UiBinding.bindDistinct(
        calm, this::pending, why -> calm.setImage(why.isPresent() ? null : look.icon("all-clear")));
    UiBinding.bindDistinct(
        calm,
        () ->
            pending()
                .orElseGet(
                    () -> problems().all().isEmpty() ? "No problems" : "No errors or warnings"),
        calm::setText);
    UiBinding.bindDistinct(
        parent,
        () -> workspace.loadingStatus().getValue().isEmpty() || !problems().all().isEmpty(),
        countBar::setCounted);
    listenTo(table.control());
    activateHandlers(commands);

    UiBinding.bindDistinct(
        parent,
        () -> Map.entry(problems(), infosShown.getValue()),
        now -> {
          part.setLabel(now.getKey().title());

          show(now.getKey(), now.getKey().shown(now.getValue()));
        });
  }

  @Focus
  void focus() {
    if (!table.control().setFocus()) {
      countBar.focus();
    }
  }

  private ProblemList problems() {
    return ProblemList.of(
        workspace.root().getValue(),
        workspace.snapshots().getValue().values(),
        checks.states().getValue().values());
  }

  /** Why it is too early to say that there are none. */
  private Optional<String> pending() {
    boolean unchecked =
        checks.states().getValue().values().stream()
            .anyMatch(state -> state.running().isPresent() && !state.current());
    return workspace
        .loadingStatus()
        .getValue()
        .or(() -> Optional.of("Checking par…").filter(text -> unchecked));
  }

  private void show(ProblemList list, List<Problem> shown) {
    countBar.show(list, shown.size());
    table.show(list, shown);

    Control page = shown.isEmpty() ? calm : table.control().getParent();
    if (pages.topControl != page) {
      boolean hadKeyboard = hasKeyboard();
      pages.topControl = page;
      body.layout();
      if (hadKeyboard) {
        // The layout may be deferred, and a hidden page cannot take the keyboard.
        table.control().getParent().setVisible(!shown.isEmpty());
        focus();
      }
    }
  }

  private boolean hasKeyboard() {
    return Stream.iterate(
            body.getDisplay().getFocusControl(), control -> control != null, Control::getParent)
        .anyMatch(body.getParent()::equals);
  }

  private void listenTo(Table rows) {
    rows.addListener(SWT.MouseUp, this::clicked);
    rows.addListener(SWT.DefaultSelection, event -> goToSelected());
    rows.addListener(SWT.KeyDown, this::pressed);
    Menu menu = new Menu(rows);
    menu.addListener(SWT.Show, event -> fill(menu));
    rows.setMenu(menu);
  }

  private void clicked(Event click) {
    if (click.button == 1 && click.count == 1 && (click.stateMask & SWT.MODIFIER_MASK) == 0) {
      Point place = new Point(click.x, click.y);
      Optional<FileEdit> fix = table.fixAt(place);
      table
          .problemAt(place)
          .ifPresent(
              problem ->
                  fix.ifPresentOrElse(
                      edit -> applyFix(problem, edit), () -> selection.pointAt(problem)));
    }
  }

  /** The window's own commands, and so their keys, act on the rows while this part is active. */
  private void activateHandlers(EHandlerService commands) {
    commands.activateHandler("org.eclipse.ui.edit.copy", new Handler(this::copy));
    commands.activateHandler(
        "org.eclipse.ui.edit.selectAll", new Handler(table.control()::selectAll));
  }

  /** The text editor's key for a quick fix applies the best one here. */
  private void pressed(Event key) {
    if (key.stateMask == SWT.MOD1 && key.keyCode == '1') {
      fixSelected();
    }
  }

  private void fixSelected() {
    table.selected().stream()
        .filter(problem -> !problem.fixes().isEmpty())
        .findFirst()
        .ifPresent(problem -> applyFix(problem, problem.fixes().get(0)));
  }

  private void fill(Menu menu) {
    Stream.of(menu.getItems()).forEach(MenuItem::dispose);
    for (Problem problem : table.selected().stream().limit(1).toList()) {
      problem
          .fixes()
          .forEach(fix -> add(menu, fix.label().replace("&", "&&"), () -> applyFix(problem, fix)));
      if (!problem.fixes().isEmpty()) {
        new MenuItem(menu, SWT.SEPARATOR);
      }
      add(menu, "&Go to Problem", this::goToSelected);
    }
    add(menu, "&Copy", this::copy);
  }

  private void goToSelected() {
    table.selected().stream().findFirst().ifPresent(selection::reveal);
  }

  /** Goes there first, so that the change is made in plain sight. */
  private void applyFix(Problem problem, FileEdit fix) {
    selection.pointAt(problem);
    workspace.apply(fix);
  }

  private void copy() {
    String lines = problems().asText(table.selectedOrAll());
    if (!lines.isEmpty()) {
      Clipboard clipboard = new Clipboard(body.getDisplay());
      clipboard.setContents(new Object[] {lines}, new Transfer[] {TextTransfer.getInstance()});
      clipboard.dispose();
    }
  }

  private static void add(Menu menu, String label, Runnable action) {
    MenuItem item = new MenuItem(menu, SWT.PUSH);
    item.setText(label);
    item.addListener(SWT.Selection, event -> action.run());
  }

  private record Handler(Runnable action) {
    @Execute
    void run() {
      action.run();
    }
  }
}
