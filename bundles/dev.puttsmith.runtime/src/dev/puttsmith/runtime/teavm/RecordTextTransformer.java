package dev.puttsmith.runtime.teavm;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;

/**
 * A TeaVM compilation step that leaves out the {@code toString} which Java writes for each record.
 * No player reads one, but a single call on an {@code Object} would put them all in the download.
 */
public final class RecordTextTransformer implements ClassHolderTransformer {
  private static final String RECORD = "java.lang.Record";
  private static final MethodDescriptor TO_STRING = new MethodDescriptor("toString", String.class);

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    MethodHolder method = type.getMethod(TO_STRING);
    // Only a generated one is final. Without Record's abstract one, that of Object serves.
    if (method != null
        && (RECORD.equals(type.getName())
            || RECORD.equals(type.getParent()) && method.hasModifier(ElementModifier.FINAL))) {
      type.removeMethod(method);
    }
  }
}
