package dev.puttsmith.exchange.gltf;

import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.MaterialModel;
import de.javagl.jgltf.model.TextureModel;
import de.javagl.jgltf.model.impl.DefaultGltfModel;
import de.javagl.jgltf.model.impl.DefaultImageModel;
import de.javagl.jgltf.model.impl.DefaultTextureModel;
import de.javagl.jgltf.model.v2.MaterialModelV2;
import de.javagl.jgltf.model.v2.MaterialModelV2.AlphaMode;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.mesh.Material;
import dev.puttsmith.render.art.TexturedMesh;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Materials in glTF's metallic-roughness terms. Their colours come from the vertices, and from
 * generated textures and those of designers' art.
 */
final class GltfMaterials {
  private static final String UNLIT = "KHR_materials_unlit";

  private final DefaultGltfModel model;
  private final GltfBuffer buffer;
  private final Map<List<?>, MaterialModel> added = new HashMap<>();
  private final Map<List<?>, MaterialModel> skins = new HashMap<>();
  private final Map<byte[], TextureModel> textures = new IdentityHashMap<>();

  private final Map<SurfaceTexture, List<TextureModel>> maps = new EnumMap<>(SurfaceTexture.class);
  private final boolean textured;

  GltfMaterials(DefaultGltfModel model, GltfBuffer buffer, boolean textured) {
    this.textured = textured;
    this.model = model;
    this.buffer = buffer;
  }

  /** Named after its surface, or else after its finish. */
  MaterialModel of(Material finish, String surface) {
    String name = surface.isEmpty() ? DataBuilder.word(finish) : surface;
    return added.computeIfAbsent(List.of(finish, name), fresh -> addPlain(finish, name));
  }

  MaterialModel of(TexturedMesh skin, String name) {
    return skins.computeIfAbsent(
        List.of(name, skin.texture(), skin.alpha()), fresh -> add(skin, name));
  }

  private MaterialModel add(TexturedMesh textured, String name) {
    MaterialModelV2 skin = add(textured.mesh().material(), name);
    skin.setAlphaMode(AlphaMode.valueOf(textured.alpha().name()));
    skin.setDoubleSided(true);
    textured
        .texture()
        .map(
            file ->
                textures.computeIfAbsent(file, fresh -> texture(file, textured.repeats(), name)))
        .ifPresent(skin::setBaseColorTexture);
    return skin;
  }

  private MaterialModel addPlain(Material material, String name) {
    MaterialModelV2 plain = add(material, name);
    plain.setExtras(Map.of("finish", DataBuilder.word(material)));
    plain.setDoubleSided(textured && material.solid());
    plain.setAlphaMode(material.solid() ? AlphaMode.OPAQUE : AlphaMode.BLEND);
    Optional<SurfaceTexture> texture = SurfaceTexture.of(name).filter(any -> textured);
    texture.ifPresent(
        own -> {
          List<TextureModel> files =
              maps.computeIfAbsent(
                  own,
                  fresh ->
                      own.files().stream()
                          .map(file -> texture(file, true, DataBuilder.word(own)))
                          .toList());
          plain.setBaseColorTexture(files.get(0));
          plain.setNormalTexture(files.get(1));
          plain.setMetallicRoughnessTexture(files.get(2));
          plain.setRoughnessFactor(1);
        });
    if (!material.solid() && texture.isEmpty()) {
      plain.addExtension(UNLIT, Map.of());
      model.getExtensionsModel().addExtensionUsed(UNLIT);
    }
    return plain;
  }

  /** Whether the material of this surface has a normal map, and so needs tangents. */
  boolean hasRelief(String surface) {
    return textured && SurfaceTexture.of(surface).isPresent();
  }

  private MaterialModelV2 add(Material surface, String name) {
    MaterialModelV2 material = new MaterialModelV2();
    material.setName(name);
    material.setMetallicFactor(0);
    material.setRoughnessFactor(
        switch (surface) {
          case MATTE, VEIL -> 0.9f;
          case GLOSSY -> 0.3f;
          case WATER -> 0.08f;
        });
    model.addMaterialModel(material);
    return material;
  }

  private TextureModel texture(byte[] file, boolean repeats, String name) {
    DefaultImageModel image = new DefaultImageModel();
    image.setName(name);
    image.setMimeType(GltfArtCache.mediaTypeOf(file).orElseThrow());
    image.setBufferViewModel(buffer.image(file));
    model.addImageModel(image);
    DefaultTextureModel texture = new DefaultTextureModel();
    texture.setImageModel(image);
    texture.setWrapS(repeats ? GltfConstants.GL_REPEAT : GltfConstants.GL_CLAMP_TO_EDGE);
    texture.setWrapT(texture.getWrapS());
    model.addTextureModel(texture);
    return texture;
  }
}
