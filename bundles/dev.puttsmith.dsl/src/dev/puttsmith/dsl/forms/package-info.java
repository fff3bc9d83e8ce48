/** Makes the form of any declaration from its class in the Ecore. Each row gives a text edit. */
package dev.puttsmith.dsl.forms;
