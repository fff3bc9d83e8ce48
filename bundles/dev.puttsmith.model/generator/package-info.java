/** Run by the build, from its source. It is no part of the product. */
package dev.puttsmith.model.generator;
