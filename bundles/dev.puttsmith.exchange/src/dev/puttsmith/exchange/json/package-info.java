/**
 * The JSON that Puttsmith publishes: the course export, and shots with their results. Other
 * programs read these names, so none may ever be changed or dropped; docs/schema has the contract.
 */
package dev.puttsmith.exchange.json;
