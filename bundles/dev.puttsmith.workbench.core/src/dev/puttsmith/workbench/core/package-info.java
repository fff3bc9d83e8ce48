/**
 * What the parts share: the open project, its documents, the selection and the par results. Each is
 * injected by e4, belongs to the UI thread, and publishes its state as observable values.
 */
package dev.puttsmith.workbench.core;
