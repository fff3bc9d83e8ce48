package dev.puttsmith.workbench.library;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.pieces.Opening;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.workbench.cards.Face;
import dev.puttsmith.workbench.cards.Gallery;
import dev.puttsmith.workbench.cards.Grid;
import dev.puttsmith.workbench.session.HoleId;
import dev.puttsmith.workbench.session.Look;
import dev.puttsmith.workbench.session.Neighbours;
import dev.puttsmith.workbench.session.Selection;
import dev.puttsmith.workbench.session.ShownHole;
import dev.puttsmith.workbench.session.Watch;
import dev.puttsmith.workbench.session.Workspace;
import dev.puttsmith.workbench.window.ShowPart;
import dev.puttsmith.workbench.window.Standing;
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
public final class LibraryPart implements Gallery.Content {
  private static final int NARROWEST = 108;
  private static final int WIDEST = 140;

  /** What each choice of side would show. A closed side has no entry. */
  private record Stock(Map<Optional<Direction>, List<Exhibit>> lists, List<String> tags) {}

  /**
   * The cards on show.
   *
   * @param lit the index of the one that is in use, or -1
   * @param excuse what to say when there are none
   */
  private record Shelf(List<Exhibit> exhibits, int lit, String excuse) {}

  @Inject private Workspace workspace;
  @Inject private Selection selection;
  @Inject private Neighbours neighbours;
  @Inject private MApplication application;
  private FilterBar bar;
  private Gallery gallery;
  private Shelf shelf = new Shelf(List.of(), -1, "");

  @PostConstruct
  void create(Composite parent, Look look) {
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(parent);
    bar = new FilterBar(parent, look);
    IObservableValue<Stock> stock = ComputedValue.create(this::stock);
    gallery = new Gallery(parent, look, NARROWEST, WIDEST, this);
    gallery.control().addPaintListener(event -> paintExcuse(event.gc, look));
    gallery.control().addListener(SWT.KeyDown, event -> onKey(event, stock));
    GridDataFactory.fillDefaults().grab(true, true).applyTo(gallery.control());

    parent.addListener(SWT.Dispose, event -> stock.dispose());
    Watch.on(parent, stock::getValue, this::showCounts);
    Watch.on(parent, () -> shelfOf(stock.getValue()), this::arrange);
  }

  @Focus
  void focus() {
    gallery.control().setFocus();
  }

  @Override
  public int count() {
    return shelf.exhibits().size();
  }

  @Override
  public Face face(int card) {
    return shelf.exhibits().get(card).face();
  }

  @Override
  public void choose(int card) {
    Exhibit exhibit = shelf.exhibits().get(card);
    bar.side()
        .ifPresentOrElse(
            side -> {
              neighbours.toggle(side, exhibit.id(), exhibit.placement().orientation());
              application
                  .getChildren()
                  .get(0)
                  .getContext()
                  .get(EPartService.class)
                  .showPart("part.plan", EPartService.PartState.VISIBLE);
            },
            () -> show(exhibit));
  }

  @Override
  public void open(int card) {
    show(shelf.exhibits().get(card));
    ShowPart.show("part.plan", application);
  }

  private void show(Exhibit exhibit) {
    workspace.pieces().stream()
        .filter(source -> HoleId.of(source).equals(exhibit.id()))
        .findFirst()
        .ifPresent(
            source ->
                selection.pointAt(exhibit.id().file(), new Span(source.nameSpan().offset(), 0)));
  }

  private Stock stock() {
    Standing standing = new Standing(workspace.snapshots().getValue().values(), Map.of());
    Catalogue catalogue = new Catalogue(workspace.pieces(), standing::markOf);
    Map<Optional<Direction>, List<Exhibit>> lists = new HashMap<>();
    lists.put(Optional.empty(), catalogue.all(bar.filter()));
    for (Piece piece : selection.hole().getValue().flatMap(ShownHole::piece).stream().toList()) {
      for (Opening opening : Opening.all(piece.body().map())) {
        lists.computeIfAbsent(
            Optional.of(opening.side()),
            side -> catalogue.fitting(piece, opening.side(), bar.filter()));
      }
    }
    return new Stock(lists, catalogue.tags());
  }

  /** The cards change at once, so that the next key acts on the new ones. */
  private void onKey(Event key, IObservableValue<Stock> stock) {
    if (Character.isLetter(key.character)) {
      showCounts(stock.getValue());
      bar.choose(key.character);
      arrange(shelfOf(stock.getValue()));
    }
  }

  private void arrange(Shelf next) {
    shelf = next;
    gallery.show(next.lit());
  }

  private void paintExcuse(GC gc, Look look) {
    if (count() == 0) {
      gc.setForeground(look.colour(Look.Role.FAINT_INK));
      gc.drawString(shelf.excuse(), Grid.GAP, Grid.GAP, true);
    }
  }

  private void showCounts(Stock stock) {
    Map<Optional<Direction>, Integer> counts = new HashMap<>();
    stock.lists().forEach((side, exhibits) -> counts.put(side, exhibits.size()));
    bar.show(counts, stock.tags());
  }

  private Shelf shelfOf(Stock stock) {
    List<Exhibit> exhibits = stock.lists().getOrDefault(bar.side(), List.of());
    Optional<HoleId> shown = selection.hole().getValue().map(ShownHole::id);
    int lit =
        bar.side().isPresent()
            ? exhibits.stream()
                .map(each -> Optional.of(each.placement()))
                .toList()
                .indexOf(bar.side().flatMap(neighbours::on))
            : exhibits.stream().map(each -> Optional.of(each.id())).toList().indexOf(shown);
    return new Shelf(exhibits, lit, excuse());
  }

  private String excuse() {
    if (workspace.pieces().isEmpty()) {
      return "This project has no pieces yet. Make one with File › New Piece.";
    }
    String which = bar.filter().equals(Filter.NONE) ? "No piece" : "No piece of that role and tag";
    return bar.side()
        .map(side -> which + " fits the " + Opening.nameOf(side) + " side.")
        .orElse(which + ".");
  }
}
