package dev.puttsmith.workbench.runs.seeds;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.GeneratedHole;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.cards.CardContent;
import dev.puttsmith.workbench.widgets.cards.CardGallery;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Where pieces are laid by hand: the grid, and beside it what can go in the chosen slot. */
final class ManualLayoutPanel implements CardGallery.Content {
  private record State(
      CheckedLayout laid, Cell slot, Optional<Hole> hole, List<SlotCandidate> offered) {
    /** The place of the candidate that is in the slot. */
    int present() {
      return offered.stream().map(SlotCandidate::placement).toList().indexOf(laid.grid().at(slot));
    }
  }

  private final SeedsModel seeds;
  private final Runnable placed;
  private final Runnable play;
  private final SashForm sash;
  private final SlotGridCanvas slots;
  private final CardGallery gallery;
  private final IObservableValue<Cell> wanted = new WritableValue<>(new Cell(1, 1), null);
  private Optional<State> state = Optional.empty();

  ManualLayoutPanel(
      Composite parent, UiTheme look, SeedsModel seeds, Runnable placed, Runnable play) {
    this.seeds = seeds;
    this.placed = placed;
    this.play = play;
    sash = new SashForm(parent, SWT.VERTICAL);
    slots = new SlotGridCanvas(sash, look, wanted::setValue, this::offer, () -> choose(0));
    gallery = new CardGallery(sash, look, 64, 120, this);
    sash.setWeights(11, 9);
    sash.addListener(
        SWT.Resize,
        event ->
            sash.setOrientation(
                sash.getSize().x > sash.getSize().y ? SWT.HORIZONTAL : SWT.VERTICAL));
    UiBinding.bind(sash, () -> seeds.laid().map(this::read), this::show);
  }

  Control control() {
    return sash;
  }

  @Override
  public int count() {
    return state.map(shown -> shown.offered().size()).orElse(0);
  }

  @Override
  public CardContent cardContent(int card) {
    return state.orElseThrow().offered().get(card).content();
  }

  @Override
  public void choose(int card) {
    state.ifPresent(shown -> seeds.place(shown.slot(), shown.offered().get(card).placement()));
    placed.run();
  }

  @Override
  public void open(int card) {
    play.run();
  }

  @Override
  public void inSight(List<Integer> cards) {
    seeds.requestHoles(List.of());
  }

  private void offer() {
    gallery.control().setFocus();
  }

  private State read(CheckedLayout laid) {
    Cell slot = laid.grid().contains(wanted.getValue()) ? wanted.getValue() : new Cell(0, 0);
    return new State(
        laid, slot, seeds.latest().map(GeneratedHole::hole), seeds.candidatesFor(slot));
  }

  private void show(Optional<State> next) {
    state = next;
    next.ifPresent(shown -> slots.show(shown.laid(), shown.hole(), shown.slot()));
    gallery.show(next.map(State::present).orElse(-1));
  }
}
