/** The browser game: its export, and the server that shows it while it is being designed. */
package dev.puttsmith.exchange.web;
