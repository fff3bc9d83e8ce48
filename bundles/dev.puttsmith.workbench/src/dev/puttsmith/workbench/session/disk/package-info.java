/** What is on the disk, and hearing when another program changes it. */
package dev.puttsmith.workbench.session.disk;
