/** What syntax errors and rules report in common: faults, their codes and their turns of phrase. */
package dev.puttsmith.dsl.faults;
