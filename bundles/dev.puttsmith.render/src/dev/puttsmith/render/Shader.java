package dev.puttsmith.render;

import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Vector3;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix4f;
import org.lwjgl.opengl.GL20;

/** A program whose two stages are in one {@code .glsl} file beside this class. */
final class Shader {
  static final int POSITION = 0;
  static final int NORMAL = 1;
  static final int COLOUR = 2;
  static final int ON_TEXTURE = 3;

  private final int program = GL20.glCreateProgram();
  private final Map<String, Integer> uniforms = new HashMap<>();

  /** The variant is defined as a macro, and so is VERTEX or FRAGMENT. */
  Shader(String name, String variant) {
    String source = "\n#define " + variant + "\n" + read(name + ".glsl");
    attach(GL20.GL_VERTEX_SHADER, "#version 120\n#define VERTEX" + source);
    attach(GL20.GL_FRAGMENT_SHADER, "#version 120\n#define FRAGMENT" + source);
    GL20.glBindAttribLocation(program, POSITION, "position");
    GL20.glBindAttribLocation(program, NORMAL, "normal");
    GL20.glBindAttribLocation(program, COLOUR, "colour");
    GL20.glBindAttribLocation(program, ON_TEXTURE, "onTexture");
    GL20.glLinkProgram(program);
    if (GL20.glGetProgrami(program, GL20.GL_LINK_STATUS) == GL20.GL_FALSE) {
      throw failure(GL20.glGetProgramInfoLog(program));
    }
  }

  Shader use() {
    GL20.glUseProgram(program);
    return this;
  }

  Shader set(String name, double value) {
    GL20.glUniform1f(uniform(name), (float) value);
    return this;
  }

  Shader set(String name, double x, double y, double z, double w) {
    GL20.glUniform4f(uniform(name), (float) x, (float) y, (float) z, (float) w);
    return this;
  }

  Shader set(String name, Colour colour) {
    return set(name, colour.red(), colour.green(), colour.blue(), colour.alpha());
  }

  Shader set(String name, Vector3 vector) {
    GL20.glUniform3f(uniform(name), (float) vector.x(), (float) vector.y(), (float) vector.z());
    return this;
  }

  Shader set(String name, Matrix4f matrix) {
    GL20.glUniformMatrix4fv(uniform(name), false, matrix.get(new float[16]));
    return this;
  }

  Shader setUnit(String sampler, int unit) {
    GL20.glUniform1i(uniform(sampler), unit);
    return this;
  }

  private int uniform(String name) {
    return uniforms.computeIfAbsent(name, key -> GL20.glGetUniformLocation(program, key));
  }

  private void attach(int stage, String source) {
    int shader = GL20.glCreateShader(stage);
    GL20.glShaderSource(shader, source);
    GL20.glCompileShader(shader);
    if (GL20.glGetShaderi(shader, GL20.GL_COMPILE_STATUS) == GL20.GL_FALSE) {
      throw failure(GL20.glGetShaderInfoLog(shader));
    }
    GL20.glAttachShader(program, shader);
    GL20.glDeleteShader(shader);
  }

  private static NoOpenGlException failure(String log) {
    return new NoOpenGlException("The graphics driver refused a shader: " + log.strip());
  }

  private static String read(String file) {
    try (InputStream in = Shader.class.getResourceAsStream(file)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
