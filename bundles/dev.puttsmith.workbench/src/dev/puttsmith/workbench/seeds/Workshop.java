package dev.puttsmith.workbench.seeds;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.Generated;
import dev.puttsmith.workbench.cards.Face;
import dev.puttsmith.workbench.cards.Gallery;
import dev.puttsmith.workbench.session.Look;
import dev.puttsmith.workbench.session.Watch;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Where pieces are laid by hand: the grid, and beside it what can go in the chosen slot. */
final class Workshop implements Gallery.Content {
  private record State(Patchwork laid, Cell slot, Optional<Hole> hole, List<Candidate> offered) {
    /** The place of the candidate that is in the slot. */
    int present() {
      return offered.stream().map(Candidate::placement).toList().indexOf(laid.grid().at(slot));
    }
  }

  private final Seeds seeds;
  private final Runnable placed;
  private final Runnable play;
  private final SashForm sash;
  private final SlotGrid slots;
  private final Gallery gallery;
  private final IObservableValue<Cell> wanted = new WritableValue<>(new Cell(1, 1), null);
  private Optional<State> state = Optional.empty();

  Workshop(Composite parent, Look look, Seeds seeds, Runnable placed, Runnable play) {
    this.seeds = seeds;
    this.placed = placed;
    this.play = play;
    sash = new SashForm(parent, SWT.VERTICAL);
    slots = new SlotGrid(sash, look, wanted::setValue, this::offer, () -> choose(0));
    gallery = new Gallery(sash, look, 64, 120, this);
    sash.setWeights(11, 9);
    sash.addListener(
        SWT.Resize,
        event ->
            sash.setOrientation(
                sash.getSize().x > sash.getSize().y ? SWT.HORIZONTAL : SWT.VERTICAL));
    Watch.on(sash, () -> seeds.laid().map(this::read), this::show);
  }

  Control control() {
    return sash;
  }

  @Override
  public int count() {
    return state.map(shown -> shown.offered().size()).orElse(0);
  }

  @Override
  public Face face(int card) {
    return state.orElseThrow().offered().get(card).face();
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
    seeds.want(List.of());
  }

  private void offer() {
    gallery.control().setFocus();
  }

  private State read(Patchwork laid) {
    Cell slot = laid.grid().contains(wanted.getValue()) ? wanted.getValue() : new Cell(0, 0);
    return new State(laid, slot, seeds.latest().map(Generated::hole), seeds.candidatesFor(slot));
  }

  private void show(Optional<State> next) {
    state = next;
    next.ifPresent(shown -> slots.show(shown.laid(), shown.hole(), shown.slot()));
    gallery.show(next.map(State::present).orElse(-1));
  }
}
