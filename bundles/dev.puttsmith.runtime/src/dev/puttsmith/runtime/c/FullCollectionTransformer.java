package dev.puttsmith.runtime.c;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * A TeaVM compilation step that makes every garbage collection a full one. TeaVM 0.16's collection
 * of the young objects alone can take stale memory for an object, and then crashes or never ends.
 */
public final class FullCollectionTransformer implements ClassHolderTransformer {
  private static final String COLLECTOR = "org.teavm.runtime.GC";
  private static final MethodReference YOUNG =
      new MethodReference(COLLECTOR, taskOf("collectGarbageImpl"));
  private static final MethodReference FULL =
      new MethodReference(COLLECTOR, taskOf("collectGarbageFullImpl"));

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().equals(COLLECTOR)) {
      type.getMethod(taskOf("getNextChunk"))
          .getProgram()
          .getBasicBlocks()
          .forEach(
              block ->
                  block.forEach(
                      step -> {
                        if (step instanceof InvokeInstruction call
                            && call.getMethod().equals(YOUNG)) {
                          call.setMethod(FULL);
                        }
                      }));
    }
  }

  private static MethodDescriptor taskOf(String name) {
    return new MethodDescriptor(name, int.class, void.class);
  }
}
