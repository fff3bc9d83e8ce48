package dev.puttsmith.workbench.core;

import java.util.List;
import java.util.Map;
import org.eclipse.core.databinding.observable.value.IObservableValue;

/** Checks the project's playable holes in the background, the shown one first, after each edit. */
public interface ParChecks {
  IObservableValue<Map<HoleId, ParState>> states();

  /** Read inside {@link UiBinding#bind}, it is watched too. */
  default ParState of(HoleId hole) {
    return states().getValue().getOrDefault(hole, ParState.UNKNOWN);
  }

  void runFull(List<HoleId> holes);

  void cancelFull();

  /** From now on, every hole is drafted for all its players when there is nothing else to do. */
  void followAllPlayers();
}
