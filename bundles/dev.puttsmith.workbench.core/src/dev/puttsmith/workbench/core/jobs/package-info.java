/**
 * Background work as Eclipse jobs: their results come to the UI thread, and so does their progress.
 */
package dev.puttsmith.workbench.core.jobs;
