package dev.puttsmith.render.art;

import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorDatas;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import org.joml.Vector3f;

/** One of glTF's accessors, read as numbers whatever they are stored as. */
record GltfAccessor(AccessorData data, boolean normalised) {
  GltfAccessor(AccessorModel accessor) {
    // A sparse accessor has its data only when they are asked for in this way.
    this(AccessorDatas.create(accessor), accessor.isNormalized());
  }

  int size() {
    return data.getNumElements();
  }

  int width() {
    return data.getNumComponentsPerElement();
  }

  float get(int element, int component) {
    if (data instanceof AccessorFloatData floats) {
      return floats.get(element, component);
    }
    float stored = whole(element, component);
    if (!normalised) {
      return stored;
    }
    if (data instanceof AccessorByteData bytes) {
      return stored / (bytes.isUnsigned() ? 0xff : 0x7f);
    }
    return stored / (((AccessorShortData) data).isUnsigned() ? 0xffff : 0x7fff);
  }

  int whole(int element, int component) {
    if (data instanceof AccessorByteData bytes) {
      return bytes.getInt(element, component);
    }
    if (data instanceof AccessorShortData shorts) {
      return shorts.getInt(element, component);
    }
    return ((AccessorIntData) data).get(element, component);
  }

  Vector3f vector(int element) {
    return new Vector3f(get(element, 0), get(element, 1), get(element, 2));
  }
}
