/**
 * Designers' own pictures and models, read into triangles and textures. No OpenGL is needed. Start
 * at {@link dev.puttsmith.render.art.Gallery}.
 */
package dev.puttsmith.render.art;
