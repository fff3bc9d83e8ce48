/** Runs par checks behind the designer's back, and never twice for the same hole. */
package dev.puttsmith.workbench.session.checks;
