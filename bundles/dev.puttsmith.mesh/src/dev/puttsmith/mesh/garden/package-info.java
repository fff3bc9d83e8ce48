/**
 * The garden round holes as meshes, in metres: the hillside, and all that is built and planted on
 * it. Start at {@link dev.puttsmith.mesh.garden.SiteModel}.
 */
package dev.puttsmith.mesh.garden;
