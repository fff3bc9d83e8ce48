/**
 * Par reports for people: the figures and charts that the command line and the workbench both show,
 * and {@link dev.puttsmith.exchange.report.ParPage}, which puts them on one web page.
 */
package dev.puttsmith.exchange.report;
