/** The render bundle. */
package dev.puttsmith.render;
