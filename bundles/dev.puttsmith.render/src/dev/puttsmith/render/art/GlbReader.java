package dev.puttsmith.render.art;

import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.ImageModel;
import de.javagl.jgltf.model.MeshModel;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.SceneModel;
import de.javagl.jgltf.model.TextureModel;
import de.javagl.jgltf.model.io.GltfModelReader;
import de.javagl.jgltf.model.v2.MaterialModelV2;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Matrix4f;

/** Reads the first scene of a binary glTF file, at rest. Files that it names are never opened. */
final class GlbReader {
  private final Set<NodeModel> visited = new HashSet<>();
  private final Map<ImageModel, byte[]> textures = new HashMap<>();
  private final List<TexturedMesh> skins = new ArrayList<>();

  private GlbReader() {}

  static List<TexturedMesh> read(byte[] file) throws IOException {
    GlbReader reader = new GlbReader();
    try {
      GltfModel model = new GltfModelReader().readWithoutReferences(new ByteArrayInputStream(file));
      for (SceneModel scene : model.getSceneModels().stream().limit(1).toList()) {
        reader.add(scene.getNodeModels(), new Matrix4f());
      }
    } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
      // The library believes every length and index in the file, and fails in all these ways.
      throw new IOException("it is not a whole, uncompressed GLB file", e);
    }
    reader.fit();
    return List.copyOf(reader.skins);
  }

  private void add(List<NodeModel> nodes, Matrix4f parent) {
    for (NodeModel node : nodes) {
      if (visited.add(node)) {
        Matrix4f transform =
            new Matrix4f(parent).mul(new Matrix4f().set(node.computeLocalTransform(null)));
        for (MeshModel mesh : node.getMeshModels()) {
          add(mesh, transform);
        }
        add(node.getChildren(), transform);
      }
    }
  }

  private void add(MeshModel mesh, Matrix4f transform) {
    for (MeshPrimitiveModel source : mesh.getMeshPrimitiveModels()) {
      GltfPrimitive primitive = new GltfPrimitive(source, transform);
      if (primitive.hasFaces()) {
        skins.add(primitive.toTexturedMesh(textureOf(primitive.material())));
      }
    }
  }

  private Optional<byte[]> textureOf(MaterialModelV2 material) {
    return Optional.ofNullable(material.getBaseColorTexture())
        .map(TextureModel::getImageModel)
        .filter(image -> image.getImageData() != null)
        .map(image -> textures.computeIfAbsent(image, GlbReader::fileOf));
  }

  private static byte[] fileOf(ImageModel image) {
    ByteBuffer data = image.getImageData();
    byte[] file = new byte[data.remaining()];
    data.get(file);
    return file;
  }

  /** Makes it one unit wide, standing on the origin. */
  private void fit() throws IOException {
    DoubleSummaryStatistics x = along(0);
    DoubleSummaryStatistics z = along(2);
    double width = Math.max(x.getMax() - x.getMin(), z.getMax() - z.getMin());
    double[] foot = {
      (x.getMin() + x.getMax()) / 2, along(1).getMin(), (z.getMin() + z.getMax()) / 2
    };
    if (!(width > 0) || !Double.isFinite(width + foot[1])) {
      throw new IOException("it has no triangles that can be shown");
    }
    for (TexturedMesh textured : skins) {
      float[] positions = textured.mesh().positions();
      for (int i = 0; i < positions.length; i++) {
        positions[i] = (float) ((positions[i] - foot[i % 3]) / width);
      }
    }
  }

  private DoubleSummaryStatistics along(int axis) {
    DoubleSummaryStatistics extent = new DoubleSummaryStatistics();
    for (TexturedMesh textured : skins) {
      float[] positions = textured.mesh().positions();
      for (int i = axis; i < positions.length; i += 3) {
        extent.accept(positions[i]);
      }
    }
    return extent;
  }
}
