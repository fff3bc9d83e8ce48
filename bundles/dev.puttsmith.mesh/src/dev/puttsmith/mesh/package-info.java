/** The mesh bundle. */
package dev.puttsmith.mesh;
