/** What the plan and the site view share: a GEF viewer with zoom, pan, rulers and handles. */
package dev.puttsmith.workbench.plan.view;
