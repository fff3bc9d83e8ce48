/** Controls, theme and bindings that several parts use. */
package dev.puttsmith.workbench.widgets;
