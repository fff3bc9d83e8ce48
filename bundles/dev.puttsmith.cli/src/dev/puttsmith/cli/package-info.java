/**
 * The commands, a class each, listed in {@link dev.puttsmith.cli.PuttsmithCommand}. Scripts rely on
 * their output and exit statuses, which docs/commands.md describes.
 */
package dev.puttsmith.cli;
