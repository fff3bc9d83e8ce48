package dev.puttsmith.workbench.plan.view;

import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.DeviceGrip;
import java.util.function.Supplier;
import org.eclipse.gef.DragTracker;

/**
 * What a handle is made from.
 *
 * @param tracker follows a drag of it
 */
public record GripSpec(DeviceGrip.Kind kind, Point at, Supplier<DragTracker> tracker) {}
