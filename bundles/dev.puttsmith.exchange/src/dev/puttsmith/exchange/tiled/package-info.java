/** The export of maps to the Tiled editor, and their import from it or from bare rows. */
package dev.puttsmith.exchange.tiled;
