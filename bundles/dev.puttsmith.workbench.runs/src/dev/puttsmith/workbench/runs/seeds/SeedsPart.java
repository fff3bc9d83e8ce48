package dev.puttsmith.workbench.runs.seeds;

import static org.eclipse.jface.layout.GridDataFactory.fillDefaults;

import dev.puttsmith.dsl.RunSource;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.HoleRecipe;
import dev.puttsmith.game.pieces.NoHoleException;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.workbench.core.UserFolders;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.core.preview.TransientPreview;
import dev.puttsmith.workbench.core.preview.TransientPreviewManager;
import dev.puttsmith.workbench.runs.ChosenRun;
import dev.puttsmith.workbench.runs.HoleGenerationQueue;
import dev.puttsmith.workbench.runs.ObservingDropdown;
import dev.puttsmith.workbench.runs.RunHoleLabels;
import dev.puttsmith.workbench.widgets.DialogFields;
import dev.puttsmith.workbench.widgets.PlatformKeys;
import dev.puttsmith.workbench.widgets.PlayablePart;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.cards.CardContent;
import dev.puttsmith.workbench.widgets.cards.CardGallery;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.e4.core.commands.EHandlerService;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/**
 * The Seeds part: it connects the sheet of seeds and the manual layout panel to the session and to
 * the preview.
 */
public final class SeedsPart implements CardGallery.Content {
  static final String ID = "part.seeds";

  @Inject private ChosenRun chosen;
  @Inject private TransientPreviewManager transientPreviews;
  @Inject private Workspace workspace;
  @Inject private WorkbenchSelection selection;
  @Inject private UiTheme look;
  @Inject private MApplication application;

  private final StackLayout stack = new StackLayout();
  private HoleGenerationQueue holes;
  private SeedsModel seeds;
  private SeedFilter filter;
  private Composite pages;
  private CardGallery sheet;
  private ManualLayoutPanel layoutPanel;
  private List<Integer> inSight = List.of();

  @PostConstruct
  void create(
      Composite parent,
      Realm ui,
      UserFolders folders,
      EHandlerService commands,
      IEventBroker events) {
    holes = new HoleGenerationQueue(ui);
    filter = new SeedFilter(ui);
    seeds = new SeedsModel(chosen, holes, new ManualLayoutStore(folders, workspace), filter);
    UiBinding.bind(
        parent,
        () -> List.of(filter.piece(), chosen.runSnapshot(), chosen.number(), chosen.seed()),
        any -> filter.follow(recipe(), chosen.number(), chosen.seed()));
    GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(parent);
    UiBinding.bind(parent, chosen::runSnapshot, seeds::follow);
    pickers(parent);
    Composite second = new Composite(parent, SWT.NONE);
    fillDefaults().applyTo(second);
    GridLayoutFactory.fillDefaults().numColumns(2).extendedMargins(0, 6, 0, 0).applyTo(second);
    tools(second);
    pieceFilter(second);
    pages = new Composite(parent, SWT.NONE);
    pages.setLayout(stack);
    fillDefaults().grab(true, true).hint(0, 0).applyTo(pages);
    sheet = new CardGallery(pages, look, 112, 190, this);
    layoutPanel = new ManualLayoutPanel(pages, look, seeds, this::show, this::play);
    new SeedsMessageLine(parent, look, seeds::remark, this::jumpToCause);
    UiBinding.bind(parent, seeds::byHand, this::turn);
    GridUndoHandlers.activate(parent, seeds, commands, events);
    UiBinding.bind(parent, this::markedPlace, sheet::show);
    // The preview needs its hole even while this part is hidden, and so paints nothing.
    UiBinding.bind(
        parent,
        () -> transientPreviews.current().filter(seeds::equals).map(TransientPreview::content),
        bill ->
            bill.ifPresent(
                any -> seeds.requestHoles(sheet.control().isVisible() ? inSight : List.of())));
  }

  @Focus
  void focus() {
    stack.topControl.setFocus();
  }

  @PreDestroy
  void destroy() {
    holes.request(List.of());
  }

  @Override
  public int count() {
    return seeds.sheetSize();
  }

  @Override
  public CardContent cardContent(int card) {
    return seeds.cardAt(card);
  }

  @Override
  public void choose(int card) {
    chosen.chooseSeed(seeds.seedAt(card));
    show();
  }

  @Override
  public void open(int card) {
    choose(card);
    play();
  }

  @Override
  public void inSight(List<Integer> cards) {
    inSight = cards;
    seeds.requestHoles(cards);
  }

  void play() {
    if (finished().isPresent()) {
      show();
      PlayablePart.focusIn(application);
    }
  }

  void keep() {
    finished().ifPresent(hole -> KeepHolePage.ask(hole, pages.getShell(), workspace, selection));
  }

  void toggleByHand() {
    seeds.follow(chosen.runSnapshot());
    seeds.layByHand(!seeds.byHand());
    turn(seeds.byHand());
    focus();
  }

  private Optional<Hole> finished() {
    seeds.follow(chosen.runSnapshot());
    return seeds.finished();
  }

  private void show() {
    transientPreviews.show(seeds);
  }

  private int markedPlace() {
    return seeds.sheetSize() == 0 ? -1 : seeds.chosenPlace();
  }

  private void turn(boolean byHand) {
    stack.topControl = byHand ? layoutPanel.control() : sheet.control();
    pages.layout();
    // The layout may be deferred, and a hidden page cannot take the keyboard.
    stack.topControl.setVisible(true);
  }

  /** The way to the text that keeps the run from making a hole. */
  private Optional<Runnable> jumpToCause() {
    Optional<Runnable> error = chosen.error().map(problem -> () -> selection.reveal(problem));
    return error.or(
        () ->
            seeds
                .failure()
                .flatMap(failure -> chosen.source().map(run -> () -> reveal(failure, run))));
  }

  /** The piece that lacks a partner, or else the run. */
  private void reveal(NoHoleException failure, RunSource run) {
    Optional<String> name = failure.deadEnd().map(end -> end.oriented().piece().name());
    run.pieces().stream()
        .filter(piece -> name.equals(Optional.of(piece.piece().name())))
        .findFirst()
        .ifPresentOrElse(
            piece -> selection.reveal(piece.snapshot().file(), piece.nameSpan()),
            () -> selection.reveal(run.snapshot().file(), new Span(run.span().offset(), 0)));
  }

  private void pickers(Composite parent) {
    Composite row = new Composite(parent, SWT.NONE);
    fillDefaults().grab(true, false).applyTo(row);
    GridLayoutFactory.fillDefaults().numColumns(4).extendedMargins(6, 6, 4, 0).applyTo(row);
    fillDefaults()
        .grab(true, false)
        .hint(130, SWT.DEFAULT)
        .applyTo(ObservingDropdown.ofRuns(row, chosen));
    fillDefaults()
        .hint(96, SWT.DEFAULT)
        .applyTo(
            ObservingDropdown.of(
                row,
                "The hole of the run",
                () ->
                    chosen
                        .runSnapshot()
                        .map(sound -> RunHoleLabels.of(sound.run()))
                        .orElse(List.of()),
                () -> chosen.number() - 1,
                index -> chosen.chooseNumber(index + 1)));
    Spinner seed = DialogFields.number(row, "Seed", 1, 1, Integer.MAX_VALUE);
    seed.setPageIncrement(SeedsModel.SHEET);
    fillDefaults().hint(44, SWT.DEFAULT).applyTo(seed);
    seed.addListener(SWT.Selection, event -> chosen.chooseSeed(seed.getSelection()));
    seed.addListener(SWT.DefaultSelection, event -> play());
    UiBinding.bind(
        seed,
        chosen::seed,
        value -> {
          if (seed.getSelection() != value) {
            seed.setSelection(value);
          }
        });
  }

  private Optional<HoleRecipe> recipe() {
    return chosen.runSnapshot().map(sound -> sound.run().recipe());
  }

  private void pieceFilter(Composite row) {
    Supplier<List<String>> names =
        () ->
            Stream.concat(
                    Stream.of("Any piece"),
                    recipe().stream()
                        .flatMap(sound -> sound.pieces().stream())
                        .map(Piece::name)
                        .sorted())
                .toList();
    fillDefaults()
        .grab(true, false)
        .hint(60, SWT.DEFAULT)
        .applyTo(
            ObservingDropdown.of(
                row,
                "Show only the holes that have this piece",
                names,
                () -> Math.max(0, filter.piece().map(names.get()::indexOf).orElse(0)),
                index ->
                    filter.choose(Optional.of(names.get().get(index)).filter(any -> index > 0))));
  }

  private void tools(Composite parent) {
    ToolBar bar = new ToolBar(parent, SWT.FLAT | SWT.RIGHT);
    fillDefaults().indent(4, 0).applyTo(bar);
    BooleanSupplier made = () -> seeds.latest().isPresent();
    tool(bar, SWT.PUSH, "replay-route", "Play it in the preview (Enter)", made, this::play)
        .setText("Play");
    tool(
            bar,
            SWT.PUSH,
            "new-hole",
            "Keep it as a hole in a file (" + PlatformKeys.CONTROL + "+F4)",
            made,
            this::keep)
        .setText("Keep…");
    ToolItem hand =
        tool(
            bar,
            SWT.CHECK,
            "by-hand",
            "Lay the pieces by hand (Shift+F4)",
            () -> seeds.runSnapshot().isPresent(),
            this::toggleByHand);
    hand.setText("By hand");
    UiBinding.bind(bar, seeds::byHand, hand::setSelection);
    tool(
        bar,
        SWT.PUSH,
        "retry",
        "Start again from the seed's pieces",
        seeds::byHand,
        seeds::copySeed);
    tool(bar, SWT.PUSH, "plan-eraser", "Empty the grid", seeds::byHand, seeds::clear);
  }

  private ToolItem tool(
      ToolBar bar, int style, String icon, String tip, BooleanSupplier enabled, Runnable action) {
    ToolItem item = new ToolItem(bar, style);
    item.setImage(look.icon(icon));
    item.setToolTipText(tip);
    item.addListener(SWT.Selection, event -> action.run());
    UiBinding.bind(item, enabled::getAsBoolean, item::setEnabled);
    return item;
  }
}
