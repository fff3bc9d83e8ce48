/** The Balance part: it has the players play a run many times, and charts how they fare. */
package dev.puttsmith.workbench.runs.balance;
