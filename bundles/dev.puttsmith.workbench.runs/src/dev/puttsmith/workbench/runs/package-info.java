/** The run that is being worked on, which the seeds, the test-play and the balance all share. */
package dev.puttsmith.workbench.runs;
