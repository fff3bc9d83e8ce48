package dev.puttsmith.dsl.syntax;

import dev.puttsmith.model.golf.MAllowance;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MTitledDeclaration;
import java.util.List;
import org.eclipse.emf.ecore.EObject;

/**
 * Finds what each {@code allow} clause applies to: a device on its line, or else its whole block.
 */
public final class AllowClauses {
  private AllowClauses() {}

  /** The clauses that silence problems of the whole block. */
  public static List<MAllowance> of(MTitledDeclaration block) {
    List<MAllowance> ofDevices = ofDevices(block);
    return block.getAllowances().stream().filter(allow -> !ofDevices.contains(allow)).toList();
  }

  /** The clauses that silence problems of one of the block's devices. */
  public static List<MAllowance> ofDevices(EObject block) {
    return block instanceof MMappedDeclaration mapped && !mapped.getAllowances().isEmpty()
        ? mapped.getDevices().stream().flatMap(device -> after(device).stream()).toList()
        : List.of();
  }

  public static List<MAllowance> after(MDevice device) {
    return after(Clause.holding(device));
  }

  /** The {@code allow} clauses that follow a clause on its line. */
  public static List<MAllowance> after(Clause clause) {
    return clause
        .following()
        .takeWhile(
            next ->
                next.gives(MGolfPackage.Literals.TITLED_DECLARATION__ALLOWANCES)
                    && !next.startsLine())
        .flatMap(next -> next.part().stream())
        .map(MAllowance.class::cast)
        .toList();
  }
}
