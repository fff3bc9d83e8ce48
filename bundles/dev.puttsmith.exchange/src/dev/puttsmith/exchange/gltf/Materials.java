package dev.puttsmith.exchange.gltf;

import dev.puttsmith.exchange.json.Fields;
import dev.puttsmith.mesh.Material;
import java.util.EnumMap;
import java.util.Map;

/** Our materials in glTF's metallic-roughness terms. Their colours come from the vertices. */
final class Materials {
  private static final String UNLIT = "KHR_materials_unlit";

  private final Document document;
  private final Map<Material, Integer> written = new EnumMap<>(Material.class);

  Materials(Document document) {
    this.document = document;
  }

  int indexOf(Material material) {
    return written.computeIfAbsent(material, this::write);
  }

  private int write(Material material) {
    Fields surface =
        new Fields().with("metallicFactor", 0).with("roughnessFactor", roughnessOf(material));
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
