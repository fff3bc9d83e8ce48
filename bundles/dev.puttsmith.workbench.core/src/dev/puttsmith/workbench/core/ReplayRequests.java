package dev.puttsmith.workbench.core;

import dev.puttsmith.physics.Shot;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.e4.core.di.annotations.Creatable;

/** Lets any part have a route played in the preview. */
@Creatable
@Singleton
public final class ReplayRequests {
  /** Shots to play one after another on the shown hole, each at its own time. */
  public record Replay(String title, List<Shot> shots) {}

  private Consumer<Replay> player = replay -> {};

  public void showOn(Consumer<Replay> newScreen) {
    player = newScreen;
  }

  public void play(Replay replay) {
    player.accept(replay);
  }
}
