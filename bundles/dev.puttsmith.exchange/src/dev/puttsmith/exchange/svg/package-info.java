/** The SVG that the par report and the builder's sheets share. */
package dev.puttsmith.exchange.svg;
