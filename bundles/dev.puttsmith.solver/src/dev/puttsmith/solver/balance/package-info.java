/** How hard a run is: the solver's players play it many times over a pool of its holes. */
package dev.puttsmith.solver.balance;
