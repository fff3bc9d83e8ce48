/** Exports of courses to other programs; each format has a package of its own. */
package dev.puttsmith.exchange;
