package dev.puttsmith.render;

import dev.puttsmith.mesh.BoundingBox;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.PosedMesh;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.render.art.LoadedArt;
import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Matrix4f;
import org.lwjgl.opengl.GL30;

/** The direction of the sunlight, and the depth texture of its shadows on one model. */
final class ShadowMap {
  private static final Vector3 DIRECTION = new Vector3(-0.62, 0.76, 0.2).unit();

  /** Few enough that filtering between them gives shadows a soft edge. */
  private static final int TEXELS_A_TILE = 30;

  private final Shader shader = new Shader("depth", "DEPTH");
  private final Shader artShader = new Shader("depth", "ART");
  private final int texture = GL30.glGenTextures();
  private final int framebuffer = GL30.glGenFramebuffers();
  private final Matrix4f projection = new Matrix4f();
  private HoleModel lit;
  private LoadedArt litArt;
  private int size;
  private float reach;

  /** Draws the shadows of this model, unless they are the ones it has. */
  void render(
      HoleModel model,
      LoadedArt art,
      MeshRenderer meshRenderer,
      TexturedMeshRenderer texturedRenderer) {
    if (model == lit && art == litArt) {
      return;
    }
    lit = model;
    litArt = art;
    aimAt(model.garden());
    int wanted = (int) (2 * reach / model.tile() * TEXELS_A_TILE);
    resize(Math.max(256, Math.min(2048, wanted)));
    GL30.glViewport(0, 0, size, size);
    GL30.glClear(GL30.GL_DEPTH_BUFFER_BIT);
    GL30.glEnable(GL30.GL_POLYGON_OFFSET_FILL);
    GL30.glPolygonOffset(2, 2);
    shader.use().set("camera", projection);
    List<PosedMesh> casters = model.shadowCasters();
    for (PosedMesh caster : art.withoutReplaced(casters)) {
      meshRenderer.draw(shader, caster);
    }
    texturedRenderer.draw(artShader.use().set("camera", projection), art.replacements(casters));
    GL30.glDisable(GL30.GL_POLYGON_OFFSET_FILL);
  }

  /** Tells the shader in use where the light and the shadows are. */
  void bindTo(Shader surface) {
    GL30.glBindTexture(GL30.GL_TEXTURE_2D, texture);
    surface
        .set("sun", DIRECTION)
        .set("toShadows", new Matrix4f().translation(0.5f, 0.5f, 0.5f).scale(0.5f).mul(projection))
        .set("texel", 1.0 / size)
        .set("texelLength", 2.0 * reach / size);
  }

  private void aimAt(BoundingBox garden) {
    Vector3 centre = garden.centre();
    reach = (float) (garden.span() + garden.size().y()) / 2;
    projection
        .setOrtho(-reach, reach, -reach, reach, -2 * reach, 2 * reach)
        .lookAlong((float) -DIRECTION.x(), (float) -DIRECTION.y(), (float) -DIRECTION.z(), 0, 1, 0)
        .translate((float) -centre.x(), (float) -centre.y(), (float) -centre.z());
  }

  private void resize(int newSize) {
    GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, framebuffer);
    if (newSize == size) {
      return;
    }
    size = newSize;
    int flat = GL30.GL_TEXTURE_2D;
    GL30.glBindTexture(flat, texture);
    GL30.glTexImage2D(
        flat,
        0,
        GL30.GL_DEPTH_COMPONENT16,
        size,
        size,
        0,
        GL30.GL_DEPTH_COMPONENT,
        GL30.GL_UNSIGNED_SHORT,
        (ByteBuffer) null);
    GL30.glTexParameteri(flat, GL30.GL_TEXTURE_MIN_FILTER, GL30.GL_LINEAR);
    GL30.glTexParameteri(flat, GL30.GL_TEXTURE_MAG_FILTER, GL30.GL_LINEAR);
    GL30.glTexParameteri(flat, GL30.GL_TEXTURE_WRAP_S, GL30.GL_CLAMP_TO_EDGE);
    GL30.glTexParameteri(flat, GL30.GL_TEXTURE_WRAP_T, GL30.GL_CLAMP_TO_EDGE);
    GL30.glTexParameteri(flat, GL30.GL_TEXTURE_COMPARE_MODE, GL30.GL_COMPARE_R_TO_TEXTURE);
    GL30.glFramebufferTexture2D(GL30.GL_FRAMEBUFFER, GL30.GL_DEPTH_ATTACHMENT, flat, texture, 0);
    GL30.glDrawBuffer(GL30.GL_NONE);
    GL30.glReadBuffer(GL30.GL_NONE);
    Framebuffer.requireComplete();
  }
}
