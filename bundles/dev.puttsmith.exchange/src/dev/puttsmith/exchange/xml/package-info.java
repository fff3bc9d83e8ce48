/** The one way to write XML: Tiled's files, SVG, and parts of HTML pages. */
package dev.puttsmith.exchange.xml;
