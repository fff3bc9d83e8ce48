package dev.puttsmith.runtime.teavm;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * A TeaVM compilation step that sends to {@link ExactMath} whatever the rules of play need of it.
 */
public class ExactMathTransformer implements ClassHolderTransformer {
  private static final List<String> PACKAGES =
      List.of("dev.puttsmith.physics.", "dev.puttsmith.game.", "dev.puttsmith.runtime.");
  private static final String EXACT = ExactMath.class.getName();

  private final Map<MethodReference, String> owners = new HashMap<>();

  public ExactMathTransformer() {
    redirect(new MethodReference(Math.class, "rint", double.class, double.class), EXACT);
    redirect(new MethodReference(Math.class, "round", double.class, long.class), EXACT);
  }

  /** Calls of a static method go to the one like it in another class. */
  protected final void redirect(MethodReference method, String owner) {
    owners.put(method, owner);
  }

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (PACKAGES.stream().noneMatch(type.getName()::startsWith)
        || owners.containsValue(type.getName())) {
      return;
    }
    for (MethodHolder method : type.getMethods()) {
      if (method.hasProgram()) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
          block.forEach(this::transform);
        }
      }
    }
  }

  private void transform(Instruction step) {
    if (step instanceof InvokeInstruction call && owners.containsKey(call.getMethod())) {
      call.setMethod(
          new MethodReference(owners.get(call.getMethod()), call.getMethod().getDescriptor()));
    } else if (step instanceof CastNumberInstruction cast
        && cast.getSourceType() == NumericOperandType.DOUBLE) {
      if (cast.getTargetType() == NumericOperandType.INT) {
        cast.replace(call("toInt", cast.getValue(), double.class, cast.getReceiver(), int.class));
      } else if (cast.getTargetType() == NumericOperandType.LONG) {
        cast.replace(call("toLong", cast.getValue(), double.class, cast.getReceiver(), long.class));
      }
    } else if (step instanceof BinaryInstruction binary
        && binary.getOperandType() == NumericOperandType.INT
        && (binary.getOperation() == BinaryOperation.DIVIDE
            || binary.getOperation() == BinaryOperation.MODULO)) {
      Variable checked = binary.getProgram().createVariable();
      binary.insertPrevious(
          call("divisor", binary.getSecondOperand(), int.class, checked, int.class));
      binary.setSecondOperand(checked);
    }
  }

  private static Instruction call(
      String name, Variable argument, Class<?> takes, Variable receiver, Class<?> gives) {
    InvokeInstruction call = new InvokeInstruction();
    call.setType(InvocationType.SPECIAL);
    call.setMethod(new MethodReference(ExactMath.class, name, takes, gives));
    call.setArguments(argument);
    call.setReceiver(receiver);
    return call;
  }
}
