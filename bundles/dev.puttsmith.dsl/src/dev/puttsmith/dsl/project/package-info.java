/** Makes snapshots, which hold spans and records, from the resources of a project. */
package dev.puttsmith.dsl.project;
