package dev.puttsmith.solver;

import static dev.puttsmith.solver.SolverTestHoles.DRAFT;
import static dev.puttsmith.solver.SolverTestHoles.hole;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.FanDials;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParCacheTest {
  private static final Hole HOLE = hole("..~H ..~. ~~~. ^... .... S...").withPar(OptionalInt.of(5));
  private static final ParReport REPORT = SolverTestHoles.draft(HOLE);

  @TempDir Path folder;

  @Test
  void aReportComesBackWholeWhateverTheHoleIsCalled() {
    ParCache cache = new ParCache(folder);

    cache.store(HOLE, DRAFT, REPORT);

    assertThat(cache.find(HOLE.withTitle("Other").withHint("Other"), DRAFT.withThreads(9)))
        .hasValue(REPORT);
  }

  @Test
  void anyChangeToPlayMisses() {
    ParCache cache = new ParCache(folder);

    cache.store(HOLE, DRAFT, REPORT);

    assertThat(cache.find(HOLE, ParCheck.full())).isEmpty();
    assertThat(cache.find(HOLE, DRAFT.withPlayers(Player.BUILT_IN))).isEmpty();
    assertThat(
            Stream.of(
                HOLE.withPar(OptionalInt.empty()),
                HOLE.withMap(TileMap.of("H S")),
                HOLE.withPhysics(PhysicsProfile.TOY.with(PhysicsConstant.FRICTION, 2)),
                HOLE.withDevices(SolverTestHoles.EVERYTHING.devices()),
                HOLE.withSolution(List.of(new Stroke(0, 1, 0)))))
        .allMatch(changed -> cache.find(changed, DRAFT).isEmpty());
  }

  @Test
  void dialsCountAndLooksDoNot() {
    ParCache cache = new ParCache(folder);
    Gadget fan = DeviceKind.FAN.at(new Point(1, 4));
    OwnTile ice = SolverTestHoles.own('~', Tile.GREEN, 0.5);
    Optional<Art> art = Optional.of(new Art(Art.Kind.PICTURE, "picture.png", 1));
    OwnTile painted =
        new OwnTile("Ice", "Ice", '~', ice.like(), OptionalInt.of(1), ice.dials(), art);
    cache.store(with(fan, ice), DRAFT, REPORT);

    assertThat(cache.find(with(fan.withArt(art), painted), DRAFT)).hasValue(REPORT);
    assertThat(cache.find(with(fan.with(FanDials.REACH, 2), ice), DRAFT)).isEmpty();
    assertThat(cache.find(with(fan, SolverTestHoles.own('~', Tile.GREEN, 0.6)), DRAFT)).isEmpty();
    assertThat(cache.find(with(fan, SolverTestHoles.own('~', Tile.SAND, 0.5)), DRAFT)).isEmpty();
  }

  private static Hole with(Device device, OwnTile tile) {
    return HOLE.withDevices(List.of(device)).withMap(HOLE.map().withOwnTiles(List.of(tile)));
  }

  @Test
  void aDamagedFileIsIgnored() throws IOException {
    ParCache cache = new ParCache(folder);
    cache.store(HOLE, DRAFT, REPORT);
    Path file = folder.toFile().listFiles()[0].toPath();
    byte[] whole = Files.readAllBytes(file);
    byte[] flipped = whole.clone();
    flipped[whole.length / 2] ^= 1;

    for (byte[] damaged : List.of(new byte[0], Arrays.copyOf(whole, whole.length - 3), flipped)) {
      Files.write(file, damaged);

      assertThat(cache.find(HOLE, DRAFT)).isEmpty();
    }
  }

  @Test
  void aFolderThatCannotBeMadeIsLetGo() throws IOException {
    ParCache cache = new ParCache(Files.createFile(folder.resolve("file")).resolve("par"));

    assertThat(cache.store(HOLE, DRAFT, REPORT)).isFalse();
    assertThat(cache.find(HOLE, DRAFT)).isEmpty();
  }
}
