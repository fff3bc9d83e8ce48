package dev.puttsmith.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/**
 * Copies jars without their signatures, for the start script: the JVM leaves the classes of a
 * signed jar out of a class-data archive, and checks their digests at every start.
 */
public final class UnsignedJarCopier {
  private UnsignedJarCopier() {}

  /** Takes the folder to copy to, and then the jars. */
  public static void main(String[] arguments) throws IOException {
    for (String name : List.of(arguments).subList(1, arguments.length)) {
      Path jar = Path.of(name);
      Path copy = Path.of(arguments[0]).resolve(jar.getFileName());
      unsign(Files.write(copy, Files.readAllBytes(jar)));
    }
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
