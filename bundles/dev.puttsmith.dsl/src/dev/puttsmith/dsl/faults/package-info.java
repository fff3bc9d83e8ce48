/**
 * What syntax errors and validation rules have in common: faults, their codes and the phrases of
 * their messages.
 */
package dev.puttsmith.dsl.faults;
