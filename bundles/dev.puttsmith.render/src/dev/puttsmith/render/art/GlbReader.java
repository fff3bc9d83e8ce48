package dev.puttsmith.render.art;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Material;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.TextureInfo;
import de.javagl.jgltf.model.GltfModels;
import de.javagl.jgltf.model.ImageModel;
import de.javagl.jgltf.model.MeshModel;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.Optionals;
import de.javagl.jgltf.model.SceneModel;
import de.javagl.jgltf.model.TextureModel;
import de.javagl.jgltf.model.io.GltfAssetReader;
import de.javagl.jgltf.model.io.GltfReference;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import de.javagl.jgltf.model.v2.MaterialModelV2;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Matrix4f;

/** Reads the default scene of a glTF file, binary or not, at rest. */
final class GlbReader {
  private static final String DAMAGED = "it is not a whole glTF 2 file";

  /** What a file may require that cannot be read, in a designer's words. */
  private static final Map<String, String> UNREAD =
      Map.of(
          "KHR_draco_mesh_compression",
          "Draco compression",
          "EXT_meshopt_compression",
          "meshopt compression",
          "KHR_meshopt_compression",
          "meshopt compression",
          "KHR_texture_basisu",
          "KTX2 textures",
          "EXT_texture_webp",
          "WebP textures",
          "EXT_texture_avif",
          "AVIF textures");

  private final Set<NodeModel> visited = new HashSet<>();
  private final Map<ImageModel, byte[]> textures = new HashMap<>();
  private final List<TexturedMesh> skins = new ArrayList<>();

  private final ModelSideFiles sideFiles;

  private GlbReader(ModelSideFiles sideFiles) {
    this.sideFiles = sideFiles;
  }

  static List<TexturedMesh> read(byte[] file, ModelSideFiles sideFiles) throws IOException {
    GlbReader reader = new GlbReader(sideFiles);
    try {
      reader.add(assetIn(file));
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
      // The library believes every length and index in the file, and fails in all these ways.
      throw new IOException(DAMAGED, e);
    }
    reader.fit();
    return List.copyOf(reader.skins);
  }

  private static GltfAssetV2 assetIn(byte[] file) throws IOException {
    try {
      return (GltfAssetV2)
          new GltfAssetReader().readWithoutReferences(new ByteArrayInputStream(file));
    } catch (IOException unreadable) {
      throw new IOException(DAMAGED, unreadable);
    }
  }

  private void add(GltfAssetV2 asset) throws IOException {
    GlTF gltf = asset.getGltf();
    for (String extension : Optionals.of(gltf.getExtensionsRequired())) {
      if (UNREAD.containsKey(extension)) {
        throw new IOException("it has " + UNREAD.get(extension) + "; save it without");
      }
    }
    for (GltfReference buffer : asset.getBufferReferences()) {
      buffer
          .getTarget()
          .accept(
              ByteBuffer.wrap(sideFiles.buffer(buffer.getUri())).order(ByteOrder.LITTLE_ENDIAN));
    }
    // Only the pictures that are shown are read, later. The library wants something for each.
    asset.getImageReferences().forEach(image -> image.getTarget().accept(ByteBuffer.allocate(0)));
    // The library's model keeps the extensions of a material, and not those of its textures.
    for (Material material : Optionals.of(gltf.getMaterials())) {
      material.setExtensions(
          Optional.ofNullable(material.getPbrMetallicRoughness())
              .map(MaterialPbrMetallicRoughness::getBaseColorTexture)
              .map(TextureInfo::getExtensions)
              .orElse(null));
    }
    List<SceneModel> scenes = GltfModels.create(asset).getSceneModels();
    if (!scenes.isEmpty()) {
      add(scenes.get(Optionals.of(gltf.getScene(), 0)).getNodeModels(), new Matrix4f());
    }
  }

  private void add(List<NodeModel> nodes, Matrix4f parent) throws IOException {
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

  private void add(MeshModel mesh, Matrix4f transform) throws IOException {
    for (MeshPrimitiveModel source : mesh.getMeshPrimitiveModels()) {
      GltfPrimitive primitive = new GltfPrimitive(source, transform);
      if (primitive.hasFaces()) {
        skins.add(primitive.toTexturedMesh(textureOf(primitive.material())));
      }
    }
  }

  private Optional<byte[]> textureOf(MaterialModelV2 material) throws IOException {
    Optional<ImageModel> image =
        Optional.ofNullable(material.getBaseColorTexture()).map(TextureModel::getImageModel);
    if (image.isPresent() && !textures.containsKey(image.get())) {
      textures.put(image.get(), fileOf(image.get()));
    }
    return image.map(textures::get);
  }

  private byte[] fileOf(ImageModel image) throws IOException {
    ByteBuffer data = image.getImageData();
    if (!data.hasRemaining()) {
      return sideFiles.picture(image.getUri());
    }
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
