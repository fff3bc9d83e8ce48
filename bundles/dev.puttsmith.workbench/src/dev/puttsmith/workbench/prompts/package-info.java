/** The dialogs in which the core asks the user before it could lose work. */
package dev.puttsmith.workbench.prompts;
