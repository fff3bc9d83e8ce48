package dev.puttsmith.dsl.ide.server;

import java.io.File;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.emf.common.util.URI;
import org.eclipse.xtext.ide.server.UriExtensions;

/** Parses the URIs that editors send, which may leave spaces and brackets unescaped. */
final class LenientUriExtensions extends UriExtensions {
  private static final Pattern FILE = Pattern.compile("(?is)file:(?://([^/]*))?(/.*)");

  /** A text that has never been saved is given a place where no file is. */
  static Path pathOf(String uri) {
    Matcher file = FILE.matcher(uri);
    if (file.matches()) {
      String host = Objects.requireNonNullElse(file.group(1), "");
      String share = host.isEmpty() || host.equalsIgnoreCase("localhost") ? "" : "//" + host;
      // Unlike a Path, a File takes the slash before a drive letter.
      return new File(share + URI.decode(file.group(2))).toPath().normalize();
    }
    return Path.of("/unsaved", URLEncoder.encode(uri, StandardCharsets.UTF_8) + ".golf")
        .toAbsolutePath();
  }

  /** Xtext would decode it, after which a name with '%' or '#' could not be told again. */
  @Override
  public URI toUri(String uri) {
    return URI.createURI(uri);
  }
}
