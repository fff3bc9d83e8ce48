/**
 * The export for Godot. The scripts and schemas beside these classes are copied into it as they
 * are.
 */
package dev.puttsmith.exchange.godot;
