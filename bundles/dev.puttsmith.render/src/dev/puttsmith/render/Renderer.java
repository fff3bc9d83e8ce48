package dev.puttsmith.render;

import dev.puttsmith.mesh.BoundingBox;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.Material;
import dev.puttsmith.mesh.PosedMesh;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.render.art.LoadedArt;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.FrustumIntersection;
import org.lwjgl.opengl.CGL;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL20;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.opengl.GLX;
import org.lwjgl.opengl.GLX12;
import org.lwjgl.opengl.WGL;
import org.lwjgl.system.Platform;

/**
 * Draws frames in one OpenGL context, which must be current at each call. All that it holds there
 * goes when the context does.
 */
public final class Renderer {
  private static final int SAMPLES = 4;
  private static final List<Material> SOLIDS =
      Stream.of(Material.values())
          .filter(Material::solid)
          .sorted(Comparator.reverseOrder())
          .toList();

  private final MeshRenderer meshRenderer = new MeshRenderer();
  private final TexturedMeshRenderer texturedRenderer = new TexturedMeshRenderer(meshRenderer);
  private final Shader artSurface = new Shader("surface", "ART");
  private final ShadowMap shadowMap = new ShadowMap();
  private final ScreenOverlayRenderer overlayRenderer = new ScreenOverlayRenderer();
  private final Shader sky = new Shader("sky", "SKY");
  private final Map<Material, Shader> surfaces = new EnumMap<>(Material.class);
  private final Framebuffer multisampled = new Framebuffer(SAMPLES);
  private final Framebuffer resolved = new Framebuffer(0);

  private final Function<HoleModel, LoadedArt> artSource;

  /**
   * For a context that {@link #loadOpenGl} has accepted.
   *
   * @param artSource the designer's own art that is ready to be shown on a model
   */
  public Renderer(Function<HoleModel, LoadedArt> artSource) {
    this.artSource = artSource;
    for (Material material : Material.values()) {
      surfaces.put(material, new Shader("surface", material.name()));
    }
  }

  /**
   * Binds this thread to the functions of its current context.
   *
   * @throws NoOpenGlException when there is no OpenGL, or too old a one
   */
  public static void loadOpenGl() {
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
  }

  /** Leaves this thread without a context, because one that is current cannot be destroyed. */
  public static void releaseContext() {
    switch (Platform.get()) {
      case LINUX, FREEBSD -> GLX.glXMakeCurrent(GLX12.glXGetCurrentDisplay(), 0, 0);
      case WINDOWS -> WGL.wglMakeCurrent(null, 0, 0);
      case MACOSX -> CGL.CGLSetCurrentContext(0);
    }
    GL.setCapabilities(null);
  }

  /**
   * Draws off screen, without a call to the window system, and waits until that is done.
   *
   * @param density how many pixels one unit of the frame's view is
   * @param smooth whether to smooth edges, which takes most of a software rasteriser's time
   */
  public void draw(RenderFrame frame, double density, boolean smooth) {
    int width = (int) Math.ceil(frame.view().width() * density);
    int height = (int) Math.ceil(frame.view().height() * density);
    renderToFramebuffer(frame, smooth ? multisampled : resolved, width, height);
    if (smooth) {
      multisampled.resolveInto(resolved);
    }
    overlayRenderer.draw(frame.overlays(), width, height, density, meshRenderer);

    meshRenderer.deleteUnused();
    texturedRenderer.deleteUnused();
    GL20.glFinish();
  }

  /** Puts the frame that was drawn last into the window's back buffer. */
  public void copyToWindow() {
    resolved.copyToWindow();
  }

  /** A frame without its overlays, with one pixel for each unit of its view. */
  public RgbImage renderToImage(RenderFrame frame) {
    try (Framebuffer large = new Framebuffer(SAMPLES);
        Framebuffer image = new Framebuffer(0)) {
      renderToFramebuffer(frame, large, frame.view().width(), frame.view().height());
      large.resolveInto(image);
      return image.read();
    }
  }

  private void renderToFramebuffer(RenderFrame frame, Framebuffer target, int width, int height) {
    GL20.glEnable(GL20.GL_DEPTH_TEST);
    GL20.glEnable(GL20.GL_CULL_FACE);
    GL20.glDisable(GL20.GL_BLEND);
    GL20.glDepthFunc(GL20.GL_LEQUAL);
    GL20.glDepthMask(true);
    LoadedArt art = artSource.apply(frame.model());
    List<PosedMesh> ours = art.withoutReplaced(frame.props());
    shadowMap.render(frame.model(), art, meshRenderer, texturedRenderer);

    target.bind(width, height);
    GL20.glClear(GL20.GL_DEPTH_BUFFER_BIT);
    // What covers most comes last, so that it is shaded only where it is seen.
    for (Material solid : SOLIDS) {
      drawProps(frame, ours, solid);
    }
    // After the solids, so that the sky is worked out only where it is seen.
    sky.use().set("zenith", frame.model().sky()).set("haze", frame.model().haze());
    meshRenderer.drawSquare();

    GL20.glEnable(GL20.GL_BLEND);
    GL20.glBlendFuncSeparate(
        GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA, GL20.GL_ZERO, GL20.GL_ONE);
    texturedRenderer.draw(prepare(artSurface, frame), art.replacements(frame.props()));
    GL20.glDepthMask(false);
    drawProps(frame, ours, Material.VEIL);
  }

  private void drawProps(RenderFrame frame, List<PosedMesh> props, Material material) {
    Shader surface = prepare(surfaces.get(material), frame);
    FrustumIntersection frustum = new FrustumIntersection(frame.view().matrix());
    for (PosedMesh prop : props) {
      if (prop.mesh().material() == material && prop.mesh().vertexCount() > 0) {
        if (isInView(prop, frustum)) {
          meshRenderer.draw(surface, prop);
        } else {
          meshRenderer.keep(prop.mesh());
        }
      }
    }
  }

  private static boolean isInView(PosedMesh prop, FrustumIntersection frustum) {
    BoundingBox bounds = prop.mesh().bounds();
    Vector3 centre = prop.pose().apply(bounds.centre());
    return frustum.testSphere(
        (float) centre.x(),
        (float) centre.y(),
        (float) centre.z(),
        (float) (bounds.radius() * prop.pose().scale()));
  }

  private Shader prepare(Shader surface, RenderFrame frame) {
    CameraView view = frame.view();
    surface
        .use()
        .set("camera", view.matrix())
        .set("eye", view.eye())
        .set("haze", frame.model().haze())
        .set("fogFrom", view.distance())
        .set("fogDepth", 2 * frame.model().garden().span())
        .set("tile", frame.model().tile())
        .set("time", frame.time());
    shadowMap.bindTo(surface);
    return surface;
  }
}
