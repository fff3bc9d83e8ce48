/**
 * The export for Godot. The scripts and schemas beside these classes are copied into it as they
 * are. The build adds the course schema to them from {@code docs/schema}.
 */
package dev.puttsmith.exchange.godot;
