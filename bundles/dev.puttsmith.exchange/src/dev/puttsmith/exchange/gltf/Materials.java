package dev.puttsmith.exchange.gltf;

import dev.puttsmith.exchange.json.Fields;
import dev.puttsmith.mesh.Material;
import dev.puttsmith.render.art.Skin;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Materials in glTF's metallic-roughness terms. Their colours come from the vertices, and from the
 * textures of designers' art.
 */
final class Materials {
  private static final String UNLIT = "KHR_materials_unlit";
  private static final int REPEAT = 10497;
  private static final int CLAMP_TO_EDGE = 33071;

  private final Document document;
  private final Map<Material, Integer> written = new EnumMap<>(Material.class);
  private final Map<List<?>, Integer> skins = new HashMap<>();
  private final Map<byte[], Integer> textures = new IdentityHashMap<>();

  Materials(Document document) {
    this.document = document;
  }

  int indexOf(Material material) {
    return written.computeIfAbsent(material, this::write);
  }

  int indexOf(Skin skin, String name) {
    return skins.computeIfAbsent(
        List.of(name, skin.texture(), skin.alpha()), fresh -> write(skin, name));
  }

  private int write(Skin skin, String name) {
    Fields surface = surfaceOf(skin.mesh().material());
    skin.texture()
        .map(file -> textures.computeIfAbsent(file, fresh -> texture(file, skin.repeats(), name)))
        .ifPresent(
            index -> surface.with("baseColorTexture", new Fields().with("index", index).json()));
    return document.add(
        "materials",
        new Fields()
            .with("name", name)
            .with("pbrMetallicRoughness", surface.json())
            .with("alphaMode", skin.alpha().name())
            .with("doubleSided", true));
  }

  private int texture(byte[] file, boolean repeats, String name) {
    Fields image =
        new Fields()
            .with("name", name)
            .with("mimeType", ArtFiles.mediaTypeOf(file).orElseThrow())
            .with("bufferView", document.file(file));
    int wrap = repeats ? REPEAT : CLAMP_TO_EDGE;
    Fields sampler = new Fields().with("wrapS", wrap).with("wrapT", wrap);
    return document.add(
        "textures",
        new Fields()
            .with("source", document.add("images", image))
            .with("sampler", document.add("samplers", sampler)));
  }

  private static Fields surfaceOf(Material material) {
    return new Fields().with("metallicFactor", 0).with("roughnessFactor", roughnessOf(material));
  }

  private int write(Material material) {
    Fields surface = surfaceOf(material);
    Fields fields =
        new Fields().with("name", material).with("pbrMetallicRoughness", surface.json());
    if (!material.solid()) {
      document.uses(UNLIT);
      fields.with("alphaMode", "BLEND");
      fields.with("extensions", new Fields().with(UNLIT, new Fields().json()).json());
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
