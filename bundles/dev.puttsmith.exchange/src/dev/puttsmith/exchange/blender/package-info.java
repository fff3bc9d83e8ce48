/**
 * The glTF model with a script that stages it in Blender, and the running of that script. The
 * script is the same for every course, so no text of a designer's can become code.
 */
package dev.puttsmith.exchange.blender;
