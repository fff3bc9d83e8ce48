package dev.puttsmith.render.art;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.MediaFormat;
import dev.puttsmith.mesh.ArtPlaceholder;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.PosedMesh;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
 * read, and when it cannot be, the built-in mesh is drawn. Call it from one thread.
 */
public final class ArtLoader {
  private static final long LARGEST_FILE = 64 << 20;

  /** The result of reading a file when it, and those that it names, had these stamps. */
  private record LoadResult(
      List<Path> sideFiles, List<Long> stamps, Optional<Decoded> art, String fault) {}

  private record Decoded(ArtMeshes artwork, Map<TexturedMesh, Bitmap> bitmaps) {}

  private final Bitmap.Decoder decoder;
  private final Executor background;
  private final Consumer<LoadedArt> changed;
  private Map<String, LoadResult> results = Map.of();
  private volatile LoadedArt loadedArt = LoadedArt.EMPTY;
  private volatile Map<String, Art.Kind> wanted = Map.of();
  private HoleModel shown;

  /** The listener is told in the background, whenever there is something else to draw. */
  public ArtLoader(Bitmap.Decoder decoder, Executor background, Consumer<LoadedArt> changed) {
    this.decoder = decoder;
    this.background = background;
    this.changed = changed;
  }

  /** What has been read so far. The rest of this model's art is loaded in the background. */
  public LoadedArt loadedArtFor(HoleModel model) {
    if (model != shown) {
      shown = model;
      wanted = filesOf(model);
      refresh();
    }
    return loadedArt;
  }

  /** Looks whether any file has changed since it was read. */
  public void refresh() {
    if (!wanted.isEmpty() || loadedArt != LoadedArt.EMPTY) {
      background.execute(this::readAll);
    }
  }

  private static Map<String, Art.Kind> filesOf(HoleModel model) {
    Map<String, Art.Kind> files = new TreeMap<>();
    for (PosedMesh prop : model.at(0, 0)) {
      prop.mesh()
          .placeholder()
          .map(ArtPlaceholder::art)
          .ifPresent(art -> files.put(art.file(), art.kind()));
    }
    return files;
  }

  private synchronized void readAll() {
    Map<String, LoadResult> latest = new TreeMap<>();
    wanted.forEach((file, kind) -> latest.put(file, read(new File(file), kind, results.get(file))));
    if (latest.equals(results)) {
      return;
    }
    results = latest;
    Map<String, ArtMeshes> artworks = new HashMap<>();
    Map<TexturedMesh, Bitmap> bitmaps = new HashMap<>();
    List<String> complaints = new ArrayList<>();
    latest.forEach(
        (file, result) ->
            result
                .art()
                .ifPresentOrElse(
                    art -> {
                      artworks.put(file, art.artwork());
                      bitmaps.putAll(art.bitmaps());
                    },
                    () ->
                        complaints.add(
                            "Cannot show " + new File(file).getName() + ": " + result.fault())));
    loadedArt = latest.isEmpty() ? LoadedArt.EMPTY : new LoadedArt(artworks, bitmaps, complaints);
    changed.accept(loadedArt);
  }

  private LoadResult read(File file, Art.Kind kind, LoadResult before) {
    if (before != null && before.stamps().equals(stampsOf(file, before.sideFiles()))) {
      return before;
    }
    // Taken first, so that a save during the reading is noticed.
    List<Long> stamps = stampsOf(file, List.of());
    ModelSideFiles sideFiles = new ModelSideFiles(file.toPath());
    Optional<Decoded> art = Optional.empty();
    String fault = "";
    try {
      art = Optional.of(artworkIn(file, kind, sideFiles));
    } catch (IOException e) {
      fault = e.getMessage();
    }
    sideFiles.named().forEach(side -> stamps.addAll(stampsOf(side.toFile(), List.of())));
    return new LoadResult(sideFiles.named(), stamps, art, fault);
  }

  private static List<Long> stampsOf(File file, List<Path> sideFiles) {
    List<Long> stamps = new ArrayList<>(List.of(file.length(), file.lastModified()));
    sideFiles.forEach(side -> stamps.addAll(stampsOf(side.toFile(), List.of())));
    return stamps;
  }

  private Decoded artworkIn(File file, Art.Kind kind, ModelSideFiles sideFiles) throws IOException {
    if (!file.isFile()) {
      throw new IOException("there is no such file");
    }
    if (file.length() > LARGEST_FILE) {
      throw new IOException("it is larger than " + (LARGEST_FILE >> 20) + " MB");
    }
    byte[] bytes = Files.readAllBytes(file.toPath());
    Decoded art =
        kind == Art.Kind.PICTURE ? picture(bytes) : model(ArtMeshes.ofModel(bytes, sideFiles));
    // A decoder may know more formats, and forgive more damage, than an export does.
    if (MediaFormat.of(file.getName(), bytes).isEmpty()) {
      throw new IOException("it is not a whole PNG, JPEG or glTF file with the ending of one");
    }
    return art;
  }

  private Decoded picture(byte[] file) throws IOException {
    Bitmap bitmap = Bitmap.read(file, decoder);
    ArtMeshes cards = ArtMeshes.ofPicture(file, bitmap.width(), bitmap.height());
    return new Decoded(cards, Map.of(cards.lying().get(0), bitmap, cards.upright().get(0), bitmap));
  }

  private Decoded model(ArtMeshes model) throws IOException {
    Map<List<?>, Bitmap> decoded = new HashMap<>();
    Map<TexturedMesh, Bitmap> bitmaps = new HashMap<>();
    for (TexturedMesh textured : model.lying()) {
      boolean opaque = textured.alpha() == TexturedMesh.Alpha.OPAQUE;
      List<?> use = List.of(textured.texture(), opaque);
      if (textured.texture().isPresent() && !decoded.containsKey(use)) {
        Bitmap bitmap = Bitmap.read(textured.texture().get(), decoder);
        decoded.put(use, opaque ? bitmap.opaque() : bitmap);
      }
      bitmaps.put(textured, decoded.getOrDefault(use, Bitmap.WHITE));
    }
    return new Decoded(model, bitmaps);
  }
}
