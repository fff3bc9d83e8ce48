/** Reads what people scored: playtests of the browser game, and tables from spreadsheets. */
package dev.puttsmith.exchange.scores;
