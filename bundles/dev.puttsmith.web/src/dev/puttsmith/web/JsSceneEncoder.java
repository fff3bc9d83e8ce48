package dev.puttsmith.web;

import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.mesh.ArtPlaceholder;
import dev.puttsmith.mesh.BoundingBox;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.PartMotion;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.PosedMesh;
import dev.puttsmith.mesh.Vector3;
import java.util.Arrays;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSByRef;
import org.teavm.jso.JSObject;

/** Encodes models and themes for the page's scene view. */
final class JsSceneEncoder {
  private JsSceneEncoder() {}

  /** With every colour, stated or not. */
  static DataBuilder theme(Theme theme) {
    DataBuilder colours = new DataBuilder();
    for (ThemeColour paint : ThemeColour.values()) {
      colours.with(paint.keyword(), theme.colour(paint));
    }
    DataBuilder sounds = new DataBuilder();
    theme.sounds().forEach((sound, file) -> sounds.with(DataBuilder.word(sound), file));
    return new DataBuilder()
        .with("subtitle", theme.subtitle())
        .with("colours", colours)
        .with("sounds", sounds);
  }

  static JSObject scenery(HoleModel model) {
    JSObject scenery =
        JsValueConverter.of(
            new DataBuilder()
                .with("course", box(model.course()))
                .with("garden", box(model.garden()))
                .with("tile", model.tile())
                .with("theme", theme(model.theme())));
    JsValueConverter.put(scenery, "still", props(staticProps(model)));
    JsValueConverter.put(scenery, "casters", props(model.shadowCasters()));
    return scenery;
  }

  static List<PosedMesh> staticProps(HoleModel model) {
    return model.parts().stream()
        .filter(part -> part.motion() instanceof PartMotion.Still)
        .map(part -> part.at(0))
        .toList();
  }

  static JSObject props(List<PosedMesh> props) {
    JSObject all = JsValueConverter.newArray();
    for (PosedMesh prop : props) {
      Mesh mesh = prop.mesh();
      JSObject shown =
          prop(
              DataBuilder.word(mesh.material()),
              mesh.positions(),
              mesh.normals(),
              mesh.colours(),
              numbers(prop.pose()));
      mesh.placeholder()
          .ifPresent(
              placeholder -> JsValueConverter.put(shown, "art", art(placeholder, prop.pose())));
      JsValueConverter.push(all, shown);
    }
    return all;
  }

  static DataBuilder vector(Vector3 vector) {
    return new DataBuilder().with("x", vector.x()).with("y", vector.y()).with("z", vector.z());
  }

  private static DataBuilder box(BoundingBox box) {
    return new DataBuilder().with("min", vector(box.least())).with("max", vector(box.greatest()));
  }

  private static JSObject art(ArtPlaceholder placeholder, Pose pose) {
    return JsValueConverter.of(
        new DataBuilder()
            .with("file", placeholder.art().file())
            .with("upright", placeholder.upright())
            .with(
                "places",
                placeholder.places(),
                place -> Arrays.stream(numbers(pose.carrying(place))).boxed().toList()));
  }

  private static double[] numbers(Pose pose) {
    Vector3 at = pose.position();
    Vector3 axial = pose.rotation().axial();
    return new double[] {
      at.x(),
      at.y(),
      at.z(),
      axial.x(),
      axial.y(),
      axial.z(),
      pose.rotation().scalar(),
      pose.scale()
    };
  }

  /** The arrays are shared, not copied. */
  @JSBody(
      params = {"material", "positions", "normals", "colours", "pose"},
      script =
          "return {material: material, positions: positions, normals: normals, colours: colours,"
              + " pose: pose};")
  private static native JSObject prop(
      String material,
      @JSByRef float[] positions,
      @JSByRef float[] normals,
      @JSByRef float[] colours,
      @JSByRef double[] pose);
}
