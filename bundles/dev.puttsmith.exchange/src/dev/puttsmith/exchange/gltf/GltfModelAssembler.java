package dev.puttsmith.exchange.gltf;

import de.javagl.jgltf.model.impl.DefaultCameraModel;
import de.javagl.jgltf.model.impl.DefaultCameraOrthographicModel;
import de.javagl.jgltf.model.impl.DefaultCameraPerspectiveModel;
import de.javagl.jgltf.model.impl.DefaultGltfModel;
import de.javagl.jgltf.model.impl.DefaultNodeModel;
import de.javagl.jgltf.model.impl.DefaultSceneModel;
import de.javagl.jgltf.model.io.GltfModelWriter;
import dev.puttsmith.mesh.ArtPlaceholder;
import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.render.art.ArtMeshes;
import dev.puttsmith.render.art.ModelSideFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Turns nodes into a model of JglTF's, which writes it. The same nodes give the same bytes. */
public final class GltfModelAssembler {
  private static final String LIGHTS = "KHR_lights_punctual";
  private static final List<Double> LAMPLIGHT = List.of(1.0, 0.68, 0.36);
  private static final float NEAREST = 0.05f;
  private static final float FARTHEST = 5000;

  private final DefaultGltfModel model = new DefaultGltfModel();
  private final GltfBuffer buffer = new GltfBuffer();
  private final GltfMeshes meshes;
  private final List<Map<String, Object>> lights = new ArrayList<>();
  private final GltfAnimation animation = new GltfAnimation(buffer);
  private final GltfArtCache art;

  private GltfModelAssembler(GltfArtCache art, boolean textured) {
    meshes = new GltfMeshes(model, buffer, textured);
    this.art = art;
  }

  /** One scene. Nodes that show the same mesh share it, and all that moves is in one animation. */
  public static byte[] glbOf(String title, List<GltfNode> roots, GltfArtCache art)
      throws IOException {
    return glbOf(title, roots, art, false);
  }

  /** The same, and if wanted with generated textures, which add about a megabyte. */
  static byte[] glbOf(String title, List<GltfNode> roots, GltfArtCache art, boolean textured)
      throws IOException {
    GltfModelAssembler assembler = new GltfModelAssembler(art, textured);
    return assembler.glbOf(title, roots.stream().map(assembler::add).toList());
  }

  /**
   * A designer's model as the preview shows it, in one file that needs no extension and no other
   * file.
   */
  public static byte[] plainCopyOf(byte[] file, ModelSideFiles sideFiles) throws IOException {
    GltfModelAssembler assembler = new GltfModelAssembler(new GltfArtCache(), false);
    DefaultNodeModel node = assembler.add("model", Pose.ORIGIN);
    assembler
        .meshes
        .of(GltfArtCache.model(file, sideFiles).lying(), "model")
        .ifPresent(node::addMeshModel);
    return assembler.glbOf("model", List.of(node));
  }

  private byte[] glbOf(String title, List<DefaultNodeModel> roots) throws IOException {
    DefaultSceneModel scene = new DefaultSceneModel();
    scene.setName(title);
    roots.forEach(scene::addNode);
    model.addSceneModel(scene);
    model.getAssetModel().setGenerator("Puttsmith");
    if (!lights.isEmpty()) {
      model.addExtension(LIGHTS, Map.of("lights", lights));
      model.getExtensionsModel().addExtensionUsed(LIGHTS);
    }
    animation.addTo(model);
    buffer.addTo(model);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    new GltfModelWriter().writeBinary(model, file);
    return file.toByteArray();
  }

  private DefaultNodeModel add(GltfNode node) {
    DefaultNodeModel added = add(node.name(), node.motion().poseAt(0));
    Optional<ArtPlaceholder> standIn = node.mesh().flatMap(Mesh::placeholder);
    Optional<ArtMeshes> artwork = standIn.map(ArtPlaceholder::art).flatMap(art::of);
    if (artwork.isPresent()) {
      addCopies(added, standIn.get(), artwork.get());
    } else {
      node.mesh().flatMap(mesh -> meshes.of(mesh, node.name())).ifPresent(added::addMeshModel);
    }
    node.lens().ifPresent(lens -> added.setCameraModel(add(node.name(), lens)));
    if (node.notes().containsKey(GltfNode.CANDELA)) {
      added.addExtension(LIGHTS, Map.of("light", lights.size()));
      lights.add(
          new TreeMap<>(
              Map.of(
                  "type",
                  "point",
                  "color",
                  LAMPLIGHT,
                  "intensity",
                  node.notes().get(GltfNode.CANDELA))));
    }
    Map<String, Object> extras = new LinkedHashMap<>(node.notes());
    if (KeyframeSampler.moves(node.motion())) {
      extras.put("period", node.motion().period());
      animation.add(added, node.motion());
    }
    added.setExtras(extras.isEmpty() ? null : extras);
    node.children().forEach(child -> added.addChild(add(child)));
    return added;
  }

  /** A child for each place of the art that a mesh stands in for. */
  private void addCopies(DefaultNodeModel parent, ArtPlaceholder placeholder, ArtMeshes artwork) {
    for (Pose place : placeholder.places()) {
      DefaultNodeModel copy =
          add(parent.getName() + "-own-" + (parent.getChildren().size() + 1), place);
      meshes
          .of(artwork.meshesFor(placeholder), GltfArtCache.nameOf(placeholder.art()))
          .ifPresent(copy::addMeshModel);
      parent.addChild(copy);
    }
  }

  private DefaultNodeModel add(String name, Pose pose) {
    DefaultNodeModel node = new DefaultNodeModel();
    node.setName(name);
    node.setTranslation(stated(GltfChannel.TRANSLATION, pose));
    node.setRotation(stated(GltfChannel.ROTATION, pose));
    node.setScale(stated(GltfChannel.SCALE, pose));
    model.addNodeModel(node);
    return node;
  }

  private DefaultCameraModel add(String name, GltfProjection lens) {
    DefaultCameraModel camera = new DefaultCameraModel();
    camera.setName(name);
    if (lens instanceof GltfProjection.Perspective eye) {
      DefaultCameraPerspectiveModel optics = new DefaultCameraPerspectiveModel();
      optics.setYfov((float) eye.opening());
      optics.setAspectRatio((float) GltfProjection.ASPECT);
      optics.setZnear(NEAREST);
      optics.setZfar(FARTHEST);
      camera.setCameraPerspectiveModel(optics);
    } else if (lens instanceof GltfProjection.Parallel plan) {
      DefaultCameraOrthographicModel optics = new DefaultCameraOrthographicModel();
      optics.setXmag((float) (GltfProjection.ASPECT * plan.height() / 2));
      optics.setYmag((float) (plan.height() / 2));
      optics.setZnear(NEAREST);
      optics.setZfar(FARTHEST);
      camera.setCameraOrthographicModel(optics);
    }
    model.addCameraModel(camera);
    return camera;
  }

  /** Null for glTF's default, which is then left out. */
  private static float[] stated(GltfChannel channel, Pose pose) {
    double[] values = channel.of(pose);
    float[] floats = new float[values.length];
    for (int i = 0; i < values.length; i++) {
      floats[i] = (float) values[i];
    }
    return Arrays.equals(values, channel.of(Pose.ORIGIN)) ? null : floats;
  }
}
