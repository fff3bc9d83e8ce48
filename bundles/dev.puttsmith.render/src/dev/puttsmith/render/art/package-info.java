/**
 * Designers' own pictures and models, read into triangles and textures, and the fonts of their
 * signs. No OpenGL is needed, so exports use it as the preview does. Start at {@link
 * dev.puttsmith.render.art.ArtMeshes}.
 */
package dev.puttsmith.render.art;
