package dev.puttsmith.web;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.Program;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * A TeaVM compilation step that keeps the browser's arithmetic the same as the JVM's.
 *
 * <p>TeaVM 0.16 writes {@code a * (b * c)} as {@code a * b * c}, and sums likewise, which rounds
 * differently. It does so even where the source has a variable in between. So the right operand of
 * a product has 0 taken from it, and that of a sum is multiplied by 1: neither changes a bit.
 */
public final class BracketPreservingTransformer implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (!type.getName().startsWith("dev.puttsmith.")) {
      return;
    }
    for (MethodHolder method : type.getMethods()) {
      if (method.hasProgram()) {
        preserveBracketsIn(method.getProgram());
      }
    }
  }

  private static void preserveBracketsIn(Program program) {
    for (BasicBlock block : program.getBasicBlocks()) {
      for (Instruction step : block) {
        if (step instanceof BinaryInstruction binary
            && binary.getOperandType() == NumericOperandType.DOUBLE) {
          if (binary.getOperation() == BinaryOperation.ADD) {
            wrapRightOperand(binary, BinaryOperation.MULTIPLY, 1);
          } else if (binary.getOperation() == BinaryOperation.MULTIPLY) {
            wrapRightOperand(binary, BinaryOperation.SUBTRACT, 0);
          }
        }
      }
    }
  }

  private static void wrapRightOperand(
      BinaryInstruction binary, BinaryOperation operation, double neutral) {
    DoubleConstantInstruction constant = new DoubleConstantInstruction();
    constant.setConstant(neutral);
    constant.setReceiver(binary.getProgram().createVariable());
    BinaryInstruction wrapping = new BinaryInstruction(operation, NumericOperandType.DOUBLE);
    wrapping.setFirstOperand(binary.getSecondOperand());
    wrapping.setSecondOperand(constant.getReceiver());
    wrapping.setReceiver(binary.getProgram().createVariable());
    binary.insertPrevious(constant);
    binary.insertPrevious(wrapping);
    binary.setSecondOperand(wrapping.getReceiver());
  }
}
