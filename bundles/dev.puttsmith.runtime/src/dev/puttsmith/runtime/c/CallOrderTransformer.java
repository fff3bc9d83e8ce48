package dev.puttsmith.runtime.c;

import org.teavm.interop.Import;
import org.teavm.interop.Unmanaged;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * A TeaVM compilation step that keeps calls in Java's order.
 *
 * <p>TeaVM 0.16 writes {@code f(a(), b())} into C as it stands, where a compiler may call {@code b}
 * first, and GCC does. It joins only neighbouring statements, so an empty one after each call keeps
 * them apart.
 */
public final class CallOrderTransformer implements ClassHolderTransformer {
  private static final MethodReference BOUNDARY =
      new MethodReference(Boundary.class, "mark", void.class);

  /** Its one method is an empty macro in C. */
  static final class Boundary {
    private Boundary() {}

    @Import(name = "PUTT_BOUNDARY")
    @Unmanaged
    static native void mark();
  }

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      if (method.hasProgram() && !isLowLevel(type.getName())) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
          block.forEach(CallOrderTransformer::markAfter);
        }
      }
    }
  }

  private static void markAfter(Instruction step) {
    if (step instanceof InvokeInstruction call
        && call.getReceiver() != null
        && !isLowLevel(call.getMethod().getClassName())) {
      InvokeInstruction mark = new InvokeInstruction();
      mark.setType(InvocationType.SPECIAL);
      mark.setMethod(BOUNDARY);
      call.insertNext(mark);
    }
  }

  /** Addresses and the like must stay in the expressions that use them. */
  private static boolean isLowLevel(String type) {
    return type.startsWith("org.teavm.");
  }
}
