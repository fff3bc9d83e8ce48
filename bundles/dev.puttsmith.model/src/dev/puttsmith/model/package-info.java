/** The model bundle. */
package dev.puttsmith.model;
