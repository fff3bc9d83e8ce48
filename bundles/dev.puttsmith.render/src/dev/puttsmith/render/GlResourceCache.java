package dev.puttsmith.render;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.ToIntFunction;

/**
 * Buffers and textures in OpenGL. Each is uploaded when first asked for, and kept while frames use
 * it.
 */
final class GlResourceCache<T> {
  private final ToIntFunction<T> upload;
  private final IntConsumer delete;
  private Map<T, Integer> earlier = new IdentityHashMap<>();
  private Map<T, Integer> used = new IdentityHashMap<>();

  GlResourceCache(ToIntFunction<T> upload, IntConsumer delete) {
    this.upload = upload;
    this.delete = delete;
  }

  int idOf(T thing) {
    return used.computeIfAbsent(
        thing, key -> earlier.containsKey(key) ? earlier.remove(key) : upload.applyAsInt(key));
  }

  /** Deletes what has not been asked for since the last sweep. */
  void deleteUnused() {
    earlier.values().forEach(delete::accept);
    earlier = used;
    used = new IdentityHashMap<>();
  }
}
