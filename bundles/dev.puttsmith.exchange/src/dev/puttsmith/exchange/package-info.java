/** Courses going out to other programs; each format has a package of its own. */
package dev.puttsmith.exchange;
