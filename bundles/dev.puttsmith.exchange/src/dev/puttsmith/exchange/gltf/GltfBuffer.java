package dev.puttsmith.exchange.gltf;

import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.BufferViewModel;
import de.javagl.jgltf.model.impl.DefaultGltfModel;
import de.javagl.jgltf.model.structure.BufferStructure;
import de.javagl.jgltf.model.structure.BufferStructureBuilder;
import java.nio.ByteBuffer;

/** The one buffer of a model. Each accessor has a view of its own, so none is padded. */
final class GltfBuffer {
  private final BufferStructureBuilder builder = new BufferStructureBuilder();

  /** So many numbers for each vertex. */
  AccessorModel attribute(float[] values, int width) {
    AccessorModel accessor = builder.createAccessorModel("attribute", values, typeOf(width));
    builder.createArrayBufferViewModel("attribute");
    return accessor;
  }

  AccessorModel indices(int[] values) {
    AccessorModel accessor = builder.createAccessorModel("indices", values, typeOf(1));
    builder.createArrayElementBufferViewModel("indices");
    return accessor;
  }

  /** So many numbers for each keyframe. */
  AccessorModel keys(float[] values, int width) {
    AccessorModel accessor = builder.createAccessorModel("keys", values, typeOf(width));
    builder.createBufferViewModel("keys", null);
    return accessor;
  }

  BufferViewModel image(byte[] file) {
    return builder.createImageBufferViewModel("image", ByteBuffer.wrap(file));
  }

  /** Call it once, when all has been added. */
  void addTo(DefaultGltfModel model) {
    builder.createBufferModel("buffer", null);
    BufferStructure structure = builder.build();
    model.addAccessorModels(structure.getAccessorModels());
    model.addBufferViewModels(structure.getBufferViewModels());
    model.addBufferModels(structure.getBufferModels());
  }

  private static String typeOf(int width) {
    return width == 1 ? "SCALAR" : "VEC" + width;
  }
}
