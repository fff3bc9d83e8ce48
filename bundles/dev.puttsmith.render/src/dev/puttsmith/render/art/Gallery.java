package dev.puttsmith.render.art;

import dev.puttsmith.game.Art;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.Prop;
import dev.puttsmith.mesh.StandIn;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * Reads designers' art in the background, and again when a file changes. Until a file has been
 * read, and when it cannot be, our own mesh is seen. Ask it from one thread.
 */
public final class Gallery {
  private static final long LARGEST_FILE = 64 << 20;

  /** What came of reading a file when it had this length and time of change. */
  private record Reading(long length, long changed, Optional<Artwork> artwork, String fault) {}

  private final Bitmap.Decoder decoder;
  private final Executor background;
  private final Consumer<Exhibition> changed;
  private Map<String, Reading> readings = Map.of();
  private volatile Exhibition exhibition = Exhibition.EMPTY;
  private volatile Map<String, Art.Kind> wanted = Map.of();
  private HoleModel shown;

  /** The listener is told in the background, whenever there is something else to draw. */
  public Gallery(Bitmap.Decoder decoder, Executor background, Consumer<Exhibition> changed) {
    this.decoder = decoder;
    this.background = background;
    this.changed = changed;
  }

  /** What has been read so far. The rest of this model's art is sent for. */
  public Exhibition exhibitionFor(HoleModel model) {
    if (model != shown) {
      shown = model;
      wanted = filesOf(model);
      refresh();
    }
    return exhibition;
  }

  /** Looks whether any file has changed since it was read. */
  public void refresh() {
    if (!wanted.isEmpty() || exhibition != Exhibition.EMPTY) {
      background.execute(this::readAll);
    }
  }

  private static Map<String, Art.Kind> filesOf(HoleModel model) {
    Map<String, Art.Kind> files = new TreeMap<>();
    for (Prop prop : model.at(0, 0)) {
      prop.mesh().standIn().map(StandIn::art).ifPresent(art -> files.put(art.file(), art.kind()));
    }
    return files;
  }

  private synchronized void readAll() {
    Map<String, Reading> latest = new TreeMap<>();
    wanted.forEach(
        (file, kind) -> latest.put(file, read(new File(file), kind, readings.get(file))));
    if (latest.equals(readings)) {
      return;
    }
    readings = latest;
    Map<String, Artwork> artworks = new HashMap<>();
    List<String> complaints = new ArrayList<>();
    latest.forEach(
        (file, reading) ->
            reading
                .artwork()
                .ifPresentOrElse(
                    artwork -> artworks.put(file, artwork),
                    () ->
                        complaints.add(
                            "Cannot show " + new File(file).getName() + ": " + reading.fault())));
    exhibition = latest.isEmpty() ? Exhibition.EMPTY : new Exhibition(artworks, complaints);
    changed.accept(exhibition);
  }

  private Reading read(File file, Art.Kind kind, Reading before) {
    long length = file.length();
    long time = file.lastModified();
    if (before != null && before.length() == length && before.changed() == time) {
      return before;
    }
    try {
      return new Reading(length, time, Optional.of(artworkIn(file, kind)), "");
    } catch (IOException e) {
      return new Reading(length, time, Optional.empty(), e.getMessage());
    }
  }

  private Artwork artworkIn(File file, Art.Kind kind) throws IOException {
    if (!file.isFile()) {
      throw new IOException("there is no such file");
    }
    if (file.length() > LARGEST_FILE) {
      throw new IOException("it is larger than " + (LARGEST_FILE >> 20) + " MB");
    }
    byte[] bytes = Files.readAllBytes(file.toPath());
    return switch (kind) {
      case PICTURE -> Artwork.ofPicture(Bitmap.read(bytes, decoder));
      case MODEL -> Glb.read(bytes, decoder);
    };
  }
}
