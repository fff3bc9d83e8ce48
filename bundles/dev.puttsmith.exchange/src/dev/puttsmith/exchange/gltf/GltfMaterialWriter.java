package dev.puttsmith.exchange.gltf;

import dev.puttsmith.exchange.json.JsonObjectBuilder;
import dev.puttsmith.mesh.Material;
import dev.puttsmith.render.art.TexturedMesh;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Materials in glTF's metallic-roughness terms. Their colours come from the vertices, and from the
 * textures of designers' art.
 */
final class GltfMaterialWriter {
  private static final String UNLIT = "KHR_materials_unlit";
  private static final int REPEAT = 10497;
  private static final int CLAMP_TO_EDGE = 33071;

  private final GltfDocument document;
  private final Map<Material, Integer> written = new EnumMap<>(Material.class);
  private final Map<List<?>, Integer> skins = new HashMap<>();
  private final Map<byte[], Integer> textures = new IdentityHashMap<>();

  GltfMaterialWriter(GltfDocument document) {
    this.document = document;
  }

  int indexOf(Material material) {
    return written.computeIfAbsent(material, this::write);
  }

  int indexOf(TexturedMesh textured, String name) {
    return skins.computeIfAbsent(
        List.of(name, textured.texture(), textured.alpha()), fresh -> write(textured, name));
  }

  private int write(TexturedMesh textured, String name) {
    JsonObjectBuilder surface = surfaceOf(textured.mesh().material());
    textured
        .texture()
        .map(
            file ->
                textures.computeIfAbsent(file, fresh -> texture(file, textured.repeats(), name)))
        .ifPresent(
            index ->
                surface.with(
                    "baseColorTexture", new JsonObjectBuilder().with("index", index).json()));
    return document.add(
        "materials",
        new JsonObjectBuilder()
            .with("name", name)
            .with("pbrMetallicRoughness", surface.json())
            .with("alphaMode", textured.alpha().name())
            .with("doubleSided", true));
  }

  private int texture(byte[] file, boolean repeats, String name) {
    JsonObjectBuilder image =
        new JsonObjectBuilder()
            .with("name", name)
            .with("mimeType", GltfArtCache.mediaTypeOf(file).orElseThrow())
            .with("bufferView", document.file(file));
    int wrap = repeats ? REPEAT : CLAMP_TO_EDGE;
    JsonObjectBuilder sampler = new JsonObjectBuilder().with("wrapS", wrap).with("wrapT", wrap);
    return document.add(
        "textures",
        new JsonObjectBuilder()
            .with("source", document.add("images", image))
            .with("sampler", document.add("samplers", sampler)));
  }

  private static JsonObjectBuilder surfaceOf(Material material) {
    return new JsonObjectBuilder()
        .with("metallicFactor", 0)
        .with("roughnessFactor", roughnessOf(material));
  }

  private int write(Material material) {
    JsonObjectBuilder surface = surfaceOf(material);
    JsonObjectBuilder fields =
        new JsonObjectBuilder().with("name", material).with("pbrMetallicRoughness", surface.json());
    if (!material.solid()) {
      document.uses(UNLIT);
      fields.with("alphaMode", "BLEND");
      fields.with(
          "extensions", new JsonObjectBuilder().with(UNLIT, new JsonObjectBuilder().json()).json());
    }
    return document.add("materials", fields);
  }

  private static double roughnessOf(Material material) {
    return switch (material) {
      case MATTE, VEIL -> 0.9;
      case GLOSSY -> 0.3;
      case WATER -> 0.08;
    };
  }
}
