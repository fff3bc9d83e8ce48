package dev.puttsmith.launcher;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * The classes that commands load, archived in the cache for this build and this JVM. Beside them
 * are unsigned copies of Eclipse's jars, because the JVM archives nothing from a signed one.
 */
final class ClassArchive {
  /**
   * A failed attempt stays so long, so that a JVM that cannot archive is not asked at every call.
   */
  private static final Duration PATIENCE = Duration.ofMinutes(10);

  private final List<Path> plain;
  private final List<Path> signed;
  private final Path folder;
  private final Path archive;
  private final Path seal;

  ClassArchive(Installation installation, List<Path> plain, List<Path> signed) throws IOException {
    this.plain = plain;
    this.signed = signed;
    String place = Integer.toUnsignedString(installation.product().toString().hashCode());
    folder =
        installation.cache().resolve("classes").resolve(place).resolve(installation.fingerprint());
    archive = folder.resolve("classes.jsa");
    seal = folder.resolve("whole");
  }

  /** The class path, and the archive if it is whole or can be made under these options. */
  List<String> options(List<String> jvm) {
    try {
      if (isWhole() || make(jvm)) {
        return List.of("-cp", classPath(copies()), "-XX:SharedArchiveFile=" + archive);
      }
    } catch (IOException lockedOrUnwritable) {
      // It only ever saves time.
    }
    return optionsWithout();
  }

  List<String> optionsWithout() {
    return List.of("-cp", classPath(signed));
  }

  /** A JVM can crash on a damaged archive, so it gets one only if the checksum still holds. */
  private boolean isWhole() {
    try {
      return Files.readString(seal).equals(checksum());
    } catch (IOException missing) {
      return false;
    }
  }

  /** Making the folder is the lock: a command that finds it unfinished runs without. */
  private boolean make(List<String> jvm) throws IOException {
    if (Files.exists(seal)
        || System.currentTimeMillis() - folder.toFile().lastModified() > PATIENCE.toMillis()
            && Files.exists(folder)) {
      // Another command may have finished it a moment ago, and be running from it.
      if (isWhole()) {
        return true;
      }
      Installation.discard(folder.toFile());
    }
    Files.createDirectories(folder.getParent());
    Files.createDirectory(folder);
    try (Stream<Path> builds = Files.list(folder.getParent())) {
      builds
          .filter(build -> !build.equals(folder))
          .map(Path::toFile)
          .forEach(Installation::discard);
    }
    for (Path jar : signed) {
      unsign(Files.write(folder.resolve(jar.getFileName()), Files.readAllBytes(jar)));
    }
    Path list = folder.resolve("classes.txt");
    boolean made =
        runs(
                jvm,
                "-XX:TieredStopAtLevel=1",
                "-XX:DumpLoadedClassList=" + list,
                CommandLaunch.MAIN,
                "new",
                folder.resolve("rehearsal").toString())
            && runs(
                jvm,
                "-Xshare:dump",
                "-XX:SharedClassListFile=" + list,
                "-XX:SharedArchiveFile=" + archive);
    if (made) {
      Files.move(
          Files.writeString(folder.resolve("sum"), checksum()),
          seal,
          StandardCopyOption.ATOMIC_MOVE);
    }
    return made;
  }

  private boolean runs(List<String> jvm, String... words) throws IOException {
    return JvmCall.succeeds(
        Stream.of(jvm, List.of("-cp", classPath(copies())), List.of(words))
            .flatMap(List::stream)
            .toList());
  }

  private List<Path> copies() {
    return signed.stream().map(jar -> folder.resolve(jar.getFileName())).toList();
  }

  private String classPath(List<Path> eclipse) {
    return Stream.concat(plain.stream(), eclipse.stream())
        .map(Path::toString)
        .collect(Collectors.joining(File.pathSeparator));
  }

  private String checksum() throws IOException {
    CRC32 sum = new CRC32();
    ByteBuffer part = ByteBuffer.allocateDirect(1 << 18);
    for (Path file : Stream.concat(copies().stream(), Stream.of(archive)).toList()) {
      try (FileChannel channel = FileChannel.open(file)) {
        while (channel.read(part.clear()) >= 0) {
          sum.update(part.flip());
        }
      }
    }
    return Long.toString(sum.getValue());
  }

  private static void unsign(Path jar) throws IOException {
    try (FileSystem entries = FileSystems.newFileSystem(jar);
        DirectoryStream<Path> signatures =
            Files.newDirectoryStream(entries.getPath("META-INF"), "*.{SF,RSA,DSA,EC}")) {
      for (Path signature : signatures) {
        Files.delete(signature);
      }
      Path file = entries.getPath(JarFile.MANIFEST_NAME);
      Manifest manifest = new Manifest();
      try (InputStream in = Files.newInputStream(file)) {
        manifest.read(in);
      }
      manifest.getEntries().clear();
      try (OutputStream out = Files.newOutputStream(file)) {
        manifest.write(out);
      }
    }
  }
}
