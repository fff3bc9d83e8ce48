/** How a game looks and sounds. Nothing here changes how it plays. */
package dev.puttsmith.game.themes;
