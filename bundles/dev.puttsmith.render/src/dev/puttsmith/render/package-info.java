/**
 * Draws meshes with OpenGL 2.1 and framebuffer objects, into whatever context is current.
 *
 * <p>It must run on a software rasteriser, so light and fog are worked out for each vertex, and the
 * sun's shadows are drawn once for each model. {@link dev.puttsmith.render.Camera} needs no OpenGL.
 */
package dev.puttsmith.render;
