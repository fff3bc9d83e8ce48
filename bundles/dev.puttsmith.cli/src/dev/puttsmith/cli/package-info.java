/** The cli bundle. */
package dev.puttsmith.cli;
