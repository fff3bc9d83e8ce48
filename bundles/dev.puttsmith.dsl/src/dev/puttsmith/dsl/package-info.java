/**
 * The {@code .golf} language as the commands and the workbench see it. {@link
 * dev.puttsmith.dsl.Project} reads files into snapshots; nothing here shows EMF or Xtext.
 */
package dev.puttsmith.dsl;
