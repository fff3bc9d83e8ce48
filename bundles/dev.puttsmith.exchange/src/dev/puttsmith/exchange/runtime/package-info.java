/** The export of the runtime, and its files for the export to Godot. */
package dev.puttsmith.exchange.runtime;
