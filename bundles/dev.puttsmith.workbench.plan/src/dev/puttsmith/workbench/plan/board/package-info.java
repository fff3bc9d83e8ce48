/**
 * The plan's GEF viewer. A tool or a handle begins a gesture; each move sends the hole's edit part
 * a request with a draft, which its policy shows; the release runs one command, which edits the
 * text. Parts stand for the hole's name and its devices' indices, so they outlive every edit.
 */
package dev.puttsmith.workbench.plan.board;
