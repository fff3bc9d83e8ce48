package dev.puttsmith.solver;

import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Prize;
import dev.puttsmith.physics.Profile;
import dev.puttsmith.physics.Scene;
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
 * Reports on disk, a file each, named by a hash of all that decides them. It only ever saves time:
 * what cannot be read is worked out again, and what cannot be written is let go.
 */
record ParCache(Path folder) {
  private static final int MOST_FILES = 2_000;

  /** Any change to the code that plays or judges starts a new set of names. */
  private static final String CODE =
      Stream.of(Scene.class, Hole.class, ParCache.class)
          .map(ParCache::buildOf)
          .collect(Collectors.joining());

  static ParCache ofUser() {
    String named = System.getProperty("puttsmith.cache", "");
    if (!named.isEmpty()) {
      return new ParCache(Path.of(named, "par"));
    }
    Map<String, String> environment = System.getenv();
    String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
    String caches = environment.getOrDefault("XDG_CACHE_HOME", "");
    return new ParCache(
        (caches.isEmpty() ? Path.of(home, ".cache") : Path.of(caches)).resolve("puttsmith/par"));
  }

  Optional<ParReport> find(Hole hole, ParCheck check) {
    // Unpacking the whole file first has gzip's checksum vouch for it.
    try (GZIPInputStream in =
        new GZIPInputStream(new ByteArrayInputStream(Files.readAllBytes(fileFor(hole, check))))) {
      return Optional.of(
          new ReportReader(new DataInputStream(new ByteArrayInputStream(in.readAllBytes())))
              .report());
    } catch (IOException | IllegalArgumentException missingOrDamaged) {
      return Optional.empty();
    }
  }

  /** Returns whether it could be written. */
  boolean keep(Hole hole, ParCheck check, ParReport report) {
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      new ReportWriter(new DataOutputStream(bytes)).report(report);
      Path draft = Files.createTempFile(Files.createDirectories(folder), "new", null);
      try (GZIPOutputStream out = new GZIPOutputStream(Files.newOutputStream(draft))) {
        bytes.writeTo(out);
      }
      Files.move(draft, fileFor(hole, check), StandardCopyOption.ATOMIC_MOVE);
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

  private Path fileFor(Hole hole, ParCheck check) {
    Profile physics = hole.physics();
    String content =
        List.of(
                CODE,
                check.effort(),
                check.players(),
                physics.unit(),
                physics.values(),
                hole.scale(),
                hole.par(),
                hole.map(),
                hole.map().ownTiles().stream()
                    .map(own -> List.of(own.glyph(), own.like(), own.dials()))
                    .toList(),
                hole.devices().stream()
                    .flatMap(device -> device.fixturesOn(hole).stream())
                    .filter(fixture -> !(fixture instanceof Prize))
                    .toList(),
                hole.solution())
            .toString();
    try {
      return folder.resolve(
          HexFormat.of()
              .formatHex(
                  MessageDigest.getInstance("SHA-256")
                      .digest(content.getBytes(StandardCharsets.UTF_8))));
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
