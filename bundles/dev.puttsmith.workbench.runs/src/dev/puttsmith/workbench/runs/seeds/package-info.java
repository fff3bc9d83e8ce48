/** The Seeds part: generated holes to browse, play, rearrange by hand and keep. */
package dev.puttsmith.workbench.runs.seeds;
