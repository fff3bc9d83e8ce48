package dev.puttsmith.workbench.runs.library;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceOpening;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.NeighbourPieces;
import dev.puttsmith.workbench.core.ProjectStatus;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.widgets.ShowPartHandler;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.cards.CardContent;
import dev.puttsmith.workbench.widgets.cards.CardGallery;
import dev.puttsmith.workbench.widgets.cards.CardGridLayout;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.databinding.observable.value.ComputedValue;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** The Library part: every piece, or those that fit one side of the shown piece. */
public final class LibraryPart implements CardGallery.Content {
  private static final int NARROWEST = 108;
  private static final int WIDEST = 140;

  /** What each choice of side would show. A closed side has no entry. */
  private record ItemsBySide(
      Map<Optional<Direction>, List<LibraryItem>> lists, List<String> tags) {}

  /**
   * The cards on show.
   *
   * @param lit the index of the one that is in use, or -1
   * @param excuse what to say when there are none
   */
  private record ShownItems(List<LibraryItem> exhibits, int lit, String excuse) {}

  @Inject private Workspace workspace;
  @Inject private WorkbenchSelection selection;
  @Inject private NeighbourPieces neighbours;
  @Inject private MApplication application;
  private LibraryFilterBar bar;
  private CardGallery gallery;
  private ShownItems shownItems = new ShownItems(List.of(), -1, "");

  @PostConstruct
  void create(Composite parent, UiTheme look) {
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(parent);
    bar = new LibraryFilterBar(parent, look);
    IObservableValue<ItemsBySide> stock = ComputedValue.create(this::itemsBySide);
    gallery = new CardGallery(parent, look, NARROWEST, WIDEST, this);
    gallery.control().addPaintListener(event -> paintEmptyMessage(event.gc, look));
    gallery.control().addListener(SWT.KeyDown, event -> onKey(event, stock));
    GridDataFactory.fillDefaults().grab(true, true).applyTo(gallery.control());

    parent.addListener(SWT.Dispose, event -> stock.dispose());
    UiBinding.bind(parent, stock::getValue, this::showCounts);
    UiBinding.bind(parent, () -> shownItemsOf(stock.getValue()), this::arrange);
  }

  @Focus
  void focus() {
    gallery.control().setFocus();
  }

  @Override
  public int count() {
    return shownItems.exhibits().size();
  }

  @Override
  public CardContent cardContent(int card) {
    return shownItems.exhibits().get(card).content();
  }

  @Override
  public void choose(int card) {
    LibraryItem item = shownItems.exhibits().get(card);
    bar.side()
        .ifPresentOrElse(
            side -> {
              neighbours.toggle(side, item.id(), item.oriented().orientation());
              application
                  .getChildren()
                  .get(0)
                  .getContext()
                  .get(EPartService.class)
                  .showPart("part.plan", EPartService.PartState.VISIBLE);
            },
            () -> show(item));
  }

  @Override
  public void open(int card) {
    show(shownItems.exhibits().get(card));
    ShowPartHandler.show("part.plan", application);
  }

  private void show(LibraryItem item) {
    workspace.pieces().stream()
        .filter(source -> HoleId.of(source).equals(item.id()))
        .findFirst()
        .ifPresent(
            source -> selection.pointAt(item.id().file(), new Span(source.nameSpan().offset(), 0)));
  }

  private ItemsBySide itemsBySide() {
    ProjectStatus projectStatus =
        new ProjectStatus(workspace.snapshots().getValue().values(), Map.of());
    LibraryCatalogue catalogue = new LibraryCatalogue(workspace.pieces(), projectStatus::markOf);
    Map<Optional<Direction>, List<LibraryItem>> lists = new HashMap<>();
    lists.put(Optional.empty(), catalogue.all(bar.filter()));
    for (Piece piece : selection.hole().getValue().flatMap(ShownHole::piece).stream().toList()) {
      for (PieceOpening opening : PieceOpening.all(piece.body().map())) {
        lists.computeIfAbsent(
            Optional.of(opening.side()),
            side -> catalogue.fitting(piece, opening.side(), bar.filter()));
      }
    }
    return new ItemsBySide(lists, catalogue.tags());
  }

  /** The cards change at once, so that the next key acts on the new ones. */
  private void onKey(Event key, IObservableValue<ItemsBySide> stock) {
    if (Character.isLetter(key.character)) {
      showCounts(stock.getValue());
      bar.choose(key.character);
      arrange(shownItemsOf(stock.getValue()));
    }
  }

  private void arrange(ShownItems next) {
    shownItems = next;
    gallery.show(next.lit());
  }

  private void paintEmptyMessage(GC gc, UiTheme look) {
    if (count() == 0) {
      gc.setForeground(look.colour(UiTheme.Role.FAINT_INK));
      gc.drawString(shownItems.excuse(), CardGridLayout.GAP, CardGridLayout.GAP, true);
    }
  }

  private void showCounts(ItemsBySide stock) {
    Map<Optional<Direction>, Integer> counts = new HashMap<>();
    stock.lists().forEach((side, exhibits) -> counts.put(side, exhibits.size()));
    bar.show(counts, stock.tags());
  }

  private ShownItems shownItemsOf(ItemsBySide stock) {
    List<LibraryItem> exhibits = stock.lists().getOrDefault(bar.side(), List.of());
    Optional<HoleId> shown = selection.hole().getValue().map(ShownHole::id);
    int lit =
        bar.side().isPresent()
            ? exhibits.stream()
                .map(each -> Optional.of(each.oriented()))
                .toList()
                .indexOf(bar.side().flatMap(neighbours::on))
            : exhibits.stream().map(each -> Optional.of(each.id())).toList().indexOf(shown);
    return new ShownItems(exhibits, lit, emptyMessage());
  }

  private String emptyMessage() {
    if (workspace.pieces().isEmpty()) {
      return "This project has no pieces yet. Make one with File › New Piece.";
    }
    String which =
        bar.filter().equals(LibraryFilter.NONE) ? "No piece" : "No piece of that role and tag";
    return bar.side()
        .map(side -> which + " fits the " + PieceOpening.nameOf(side) + " side.")
        .orElse(which + ".");
  }
}
