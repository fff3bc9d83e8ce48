/**
 * The Properties part. A {@link dev.puttsmith.workbench.plan.properties.PropertyForm} says what the
 * selection has and reads what is typed for it; the part only lays it out.
 */
package dev.puttsmith.workbench.plan.properties;
