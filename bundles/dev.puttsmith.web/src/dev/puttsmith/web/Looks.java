package dev.puttsmith.web;

import dev.puttsmith.game.data.Tree;
import dev.puttsmith.game.themes.Paint;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.mesh.Box;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.Motion;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Prop;
import dev.puttsmith.mesh.StandIn;
import dev.puttsmith.mesh.Vector;
import java.util.Arrays;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSByRef;
import org.teavm.jso.JSObject;

/** Encodes models and themes for the page's scene view. */
final class Looks {
  private Looks() {}

  /** With every colour, stated or not. */
  static Tree theme(Theme theme) {
    Tree colours = new Tree();
    for (Paint paint : Paint.values()) {
      colours.with(paint.keyword(), theme.colour(paint));
    }
    Tree sounds = new Tree();
    theme.sounds().forEach((sound, file) -> sounds.with(Tree.word(sound), file));
    return new Tree()
        .with("subtitle", theme.subtitle())
        .with("colours", colours)
        .with("sounds", sounds);
  }

  static JSObject scenery(HoleModel model) {
    JSObject scenery =
        Json.of(
            new Tree()
                .with("course", box(model.course()))
                .with("garden", box(model.garden()))
                .with("tile", model.tile())
                .with("theme", theme(model.theme())));
    Json.put(scenery, "still", props(still(model)));
    Json.put(scenery, "casters", props(model.shadowCasters()));
    return scenery;
  }

  static List<Prop> still(HoleModel model) {
    return model.parts().stream()
        .filter(part -> part.motion() instanceof Motion.Still)
        .map(part -> part.at(0))
        .toList();
  }

  static JSObject props(List<Prop> props) {
    JSObject all = Json.newArray();
    for (Prop prop : props) {
      Mesh mesh = prop.mesh();
      JSObject shown =
          prop(
              Tree.word(mesh.material()),
              mesh.positions(),
              mesh.normals(),
              mesh.colours(),
              numbers(prop.pose()));
      mesh.standIn().ifPresent(standIn -> Json.put(shown, "art", art(standIn, prop.pose())));
      Json.push(all, shown);
    }
    return all;
  }

  static Tree vector(Vector vector) {
    return new Tree().with("x", vector.x()).with("y", vector.y()).with("z", vector.z());
  }

  private static Tree box(Box box) {
    return new Tree().with("min", vector(box.least())).with("max", vector(box.greatest()));
  }

  private static JSObject art(StandIn standIn, Pose pose) {
    return Json.of(
        new Tree()
            .with("file", standIn.art().file())
            .with("upright", standIn.upright())
            .with(
                "places",
                standIn.places(),
                place -> Arrays.stream(numbers(pose.carrying(place))).boxed().toList()));
  }

  private static double[] numbers(Pose pose) {
    Vector at = pose.position();
    Vector axial = pose.rotation().axial();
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
