/**
 * The files of a project, and their snapshots. A file is parsed once for each text that it has, and
 * validated again only when something that it depends on has changed.
 */
package dev.puttsmith.dsl.project;
