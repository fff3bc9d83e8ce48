package dev.puttsmith.render;

import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.Material;
import dev.puttsmith.mesh.Prop;
import dev.puttsmith.render.art.Exhibition;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL20;
import org.lwjgl.opengl.GLCapabilities;

/**
 * Draws frames in one OpenGL context, which must be current at each call. All that it holds there
 * goes when the context does.
 */
public final class Renderer {
  private static final int SAMPLES = 4;

  private final Meshes meshes = new Meshes();
  private final Skins skins = new Skins(meshes);
  private final Shader artSurface = new Shader("surface", "ART");
  private final Sun sun = new Sun();
  private final Stickers stickers = new Stickers();
  private final Shader sky = new Shader("sky", "SKY");
  private final Map<Material, Shader> surfaces = new EnumMap<>(Material.class);
  private final Film negative = new Film(SAMPLES);
  private final Film print = new Film(0);

  private final Function<HoleModel, Exhibition> gallery;

  private Renderer(Function<HoleModel, Exhibition> gallery) {
    this.gallery = gallery;
    for (Material material : Material.values()) {
      surfaces.put(material, new Shader("surface", material.name()));
    }
  }

  /**
   * A renderer for the current context.
   *
   * @param gallery the designer's own art that is ready to be shown on a model
   * @throws NoOpenGlException when there is no OpenGL, or too old a one
   */
  public static Renderer open(Function<HoleModel, Exhibition> gallery) {
    GLCapabilities can;
    try {
      can = GL.createCapabilities();
    } catch (IllegalStateException | LinkageError e) {
      throw new NoOpenGlException("OpenGL could not be loaded: " + e.getMessage(), e);
    }
    if (!can.OpenGL21 || !(can.OpenGL30 || can.GL_ARB_framebuffer_object)) {
      throw new NoOpenGlException(
          "The graphics driver has only OpenGL " + GL20.glGetString(GL20.GL_VERSION) + ".");
    }
    return new Renderer(gallery);
  }

  /**
   * Draws in the window's back buffer, and waits until that is done.
   *
   * @param density how many pixels one unit of the frame's view is
   * @param smooth whether to smooth edges, which takes most of a software rasteriser's time
   */
  public void draw(Frame frame, double density, boolean smooth) {
    int width = (int) Math.ceil(frame.view().width() * density);
    int height = (int) Math.ceil(frame.view().height() * density);
    expose(frame, smooth ? negative : print, width, height);
    if (smooth) {
      negative.developInto(print);
    }
    stickers.draw(frame.stickers(), width, height, density, meshes);
    print.copyToWindow();
    meshes.sweep();
    skins.sweep();
    GL20.glFinish();
  }

  /** A frame without its overlays, with one pixel for each unit of its view. */
  public Picture picture(Frame frame) {
    try (Film large = new Film(SAMPLES);
        Film developed = new Film(0)) {
      expose(frame, large, frame.view().width(), frame.view().height());
      large.developInto(developed);
      return developed.read();
    }
  }

  private void expose(Frame frame, Film film, int width, int height) {
    GL20.glEnable(GL20.GL_DEPTH_TEST);
    GL20.glEnable(GL20.GL_CULL_FACE);
    GL20.glDisable(GL20.GL_BLEND);
    GL20.glDepthFunc(GL20.GL_LEQUAL);
    GL20.glDepthMask(true);
    Exhibition art = gallery.apply(frame.model());
    List<Prop> ours = art.ours(frame.props());
    sun.shineOn(frame.model(), art, meshes, skins);

    film.load(width, height);
    GL20.glClear(GL20.GL_DEPTH_BUFFER_BIT);
    drawProps(frame, ours, true);
    // After the solids, so that the sky is worked out only where it is seen.
    sky.use().set("zenith", frame.model().sky()).set("haze", frame.model().haze());
    meshes.drawSquare();

    GL20.glEnable(GL20.GL_BLEND);
    GL20.glBlendFuncSeparate(
        GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA, GL20.GL_ZERO, GL20.GL_ONE);
    skins.draw(prepare(artSurface, frame), art.theirs(frame.props()));
    GL20.glDepthMask(false);
    drawProps(frame, ours, false);
  }

  private void drawProps(Frame frame, List<Prop> props, boolean solid) {
    Shader inUse = null;
    for (Prop prop : props) {
      Material material = prop.mesh().material();
      if (material.solid() == solid) {
        if (inUse != surfaces.get(material)) {
          inUse = prepare(surfaces.get(material), frame);
        }
        meshes.draw(inUse, prop);
      }
    }
  }

  private Shader prepare(Shader surface, Frame frame) {
    View view = frame.view();
    surface
        .use()
        .set("camera", view.matrix())
        .set("eye", view.eye())
        .set("haze", frame.model().haze())
        .set("fogFrom", view.distance())
        .set("fogDepth", 2 * frame.model().garden().span())
        .set("tile", frame.model().tile())
        .set("time", frame.time());
    sun.light(surface);
    return surface;
  }
}
