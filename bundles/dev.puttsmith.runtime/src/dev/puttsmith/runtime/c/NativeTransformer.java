package dev.puttsmith.runtime.c;

import dev.puttsmith.runtime.teavm.ExactMathTransformer;
import org.teavm.model.MethodReference;

/** The compilation step for C, which also reads and writes numbers with C's own library. */
public final class NativeTransformer extends ExactMathTransformer {
  public NativeTransformer() {
    String exact = NativeNumberText.class.getName();
    redirect(new MethodReference(Double.class, "parseDouble", String.class, double.class), exact);
    redirect(new MethodReference(Double.class, "toString", double.class, String.class), exact);
  }
}
