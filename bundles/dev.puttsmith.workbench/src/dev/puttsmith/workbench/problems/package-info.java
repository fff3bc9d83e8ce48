/** Lists what validation and the par checks have found in the whole project. */
package dev.puttsmith.workbench.problems;
