package dev.puttsmith.game.runs;

import dev.puttsmith.game.Dials;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a player sets out with. A golfer or a club is absent only where a rulebook has none.
 *
 * @param artifacts none in a real game; a designer may try any
 */
public record Loadout(Optional<Gear> golfer, Optional<Gear> club, List<Artifact> artifacts) {
  public Loadout {
    artifacts = List.copyOf(artifacts);
  }

  public Loadout withGolfer(Gear newGolfer) {
    return new Loadout(Optional.of(newGolfer), club, artifacts);
  }

  public Loadout withClub(Gear newClub) {
    return new Loadout(golfer, Optional.of(newClub), artifacts);
  }

  public Loadout withArtifacts(List<Artifact> newArtifacts) {
    return new Loadout(golfer, club, newArtifacts);
  }

  /** The effects of all of it together. */
  public Dials effects() {
    List<Dials> sources = new ArrayList<>();
    golfer.ifPresent(gear -> sources.add(gear.effects()));
    club.ifPresent(gear -> sources.add(gear.effects()));
    artifacts.forEach(artifact -> sources.add(artifact.dials()));
    return GearEffects.together(sources);
  }
}
