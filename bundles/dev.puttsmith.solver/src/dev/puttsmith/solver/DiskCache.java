package dev.puttsmith.solver;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.PickupFixture;
import dev.puttsmith.physics.ZoneFixture;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * Results on disk, a file each, named by a hash of all that decides them. It only ever saves time:
 * what cannot be read is computed again, and a failure to write is ignored.
 */
record DiskCache(Path folder) {
  private static final int MOST_FILES = 2_000;

  /** Any change to the code that plays or judges starts a new set of names. */
  private static final String CODE =
      Stream.of(PhysicsScene.class, Hole.class, DiskCache.class)
          .map(DiskCache::buildOf)
          .collect(Collectors.joining());

  /** Reads one result. */
  interface Reading<T> {
    T from(DataInputStream in) throws IOException;
  }

  /** Writes one result. */
  interface Writing {
    void to(DataOutputStream out) throws IOException;
  }

  /** The shelf of this name in the user's cache folder. */
  static DiskCache ofUser(String name) {
    String named = System.getProperty("puttsmith.cache", "");
    if (!named.isEmpty()) {
      return new DiskCache(Path.of(named, name));
    }
    Map<String, String> environment = System.getenv();
    String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
    String caches = environment.getOrDefault("XDG_CACHE_HOME", "");
    Path all = caches.isEmpty() ? Path.of(home, ".cache") : Path.of(caches);
    return new DiskCache(all.resolve("puttsmith").resolve(name));
  }

  /** All that decides how a hole plays, as part of a key. */
  static List<Object> keyOf(Hole hole) {
    PhysicsProfile physics = hole.physics();
    return List.of(
        physics.unit(),
        physics.values(),
        hole.scale(),
        hole.map(),
        hole.map().ownTiles().stream()
            .map(own -> List.of(own.glyph(), own.like(), own.dials(), own.manner()))
            .toList(),
        hole.all(Area.class).stream()
            .map(
                area ->
                    List.of(
                        area.like(), area.legs(), area.overridesOn(hole), area.standsOnTheGround()))
            .toList(),
        hole.land().lanes(),
        hole.land().slopes(),
        fixturesOf(hole, false));
  }

  /** Either the pickups, which do not move the ball, or all else. */
  static List<Fixture> fixturesOf(Hole hole, boolean pickups) {
    return hole.devices().stream()
        .flatMap(device -> device.fixturesOn(hole).stream())
        .filter(
            fixture ->
                fixture instanceof PickupFixture == pickups && !(fixture instanceof ZoneFixture))
        .toList();
  }

  <T> Optional<T> find(List<Object> key, Reading<T> reading) {
    // Unpacking the whole file first has gzip's checksum vouch for it.
    try (GZIPInputStream in =
        new GZIPInputStream(new ByteArrayInputStream(Files.readAllBytes(fileFor(key))))) {
      return Optional.of(
          reading.from(new DataInputStream(new ByteArrayInputStream(in.readAllBytes()))));
    } catch (IOException | IllegalArgumentException missingOrDamaged) {
      return Optional.empty();
    }
  }

  /** Returns whether it could be written. */
  boolean store(List<Object> key, Writing writing) {
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      writing.to(new DataOutputStream(bytes));
      Path draft = Files.createTempFile(Files.createDirectories(folder), "new", null);
      try (GZIPOutputStream out = new GZIPOutputStream(Files.newOutputStream(draft))) {
        bytes.writeTo(out);
      }
      Files.move(draft, fileFor(key), StandardCopyOption.ATOMIC_MOVE);
      dropOldest();
      return true;
    } catch (IOException unwritable) {
      return false;
    }
  }

  private void dropOldest() throws IOException {
    File[] files = folder.toFile().listFiles();
    if (files != null && files.length > MOST_FILES) {
      Map<File, Long> written =
          Stream.of(files).collect(Collectors.toMap(file -> file, File::lastModified));
      Arrays.sort(files, Comparator.comparing(written::get));
      for (File file : Arrays.copyOf(files, files.length - MOST_FILES / 2)) {
        Files.deleteIfExists(file.toPath());
      }
    }
  }

  private Path fileFor(List<Object> key) {
    try {
      return folder.resolve(
          HexFormat.of()
              .formatHex(
                  MessageDigest.getInstance("SHA-256")
                      .digest((CODE + key).getBytes(StandardCharsets.UTF_8))));
    } catch (NoSuchAlgorithmException everyJdkHasIt) {
      throw new IllegalStateException(everyJdkHasIt);
    }
  }

  private static String buildOf(Class<?> type) {
    URL location = type.getProtectionDomain().getCodeSource().getLocation();
    File jar;
    try {
      jar = new File(location.toURI());
    } catch (URISyntaxException unescaped) {
      // Equinox leaves the spaces of a path as they are.
      jar = new File(location.getPath());
    }
    return jar.getName() + jar.length() + jar.lastModified();
  }
}
