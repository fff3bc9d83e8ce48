/** Maps that go out to the Tiled editor, and those that come in from it or as bare rows. */
package dev.puttsmith.exchange.tiled;
