package dev.puttsmith.dsl.syntax;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.Action;
import org.eclipse.xtext.Alternatives;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.CompoundElement;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.EnumLiteralDeclaration;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Group;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.ParserRule;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.TerminalRule;

/**
 * The first and follow sets of the grammar's elements. Their members are tokens: keywords, and
 * calls of terminals or of {@linkplain #isWordRule word rules}.
 */
public final class GrammarPaths {
  private GrammarPaths() {}

  /** Whether it reads a free word, such as a name, and has keywords only to admit them as one. */
  public static boolean isWordRule(AbstractRule rule) {
    return rule instanceof TerminalRule
        ? rule.getName().equals("ID")
        : GrammarUtil.isDatatypeRule(rule)
            && rule.getAlternatives() instanceof Alternatives choice
            && choice.getElements().stream()
                .anyMatch(each -> each instanceof RuleCall call && isWordRule(call.getRule()));
  }

  /** The tokens with which it can start. */
  public static Stream<AbstractElement> first(AbstractElement element) {
    if (element instanceof Group group) {
      return first(group.getElements());
    }
    return isToken(element)
        ? Stream.of(element)
        : partsOf(element).stream().flatMap(GrammarPaths::first);
  }

  /** The tokens with which these can start, one after the other. */
  public static Stream<AbstractElement> first(List<AbstractElement> sequence) {
    long optional = sequence.stream().takeWhile(GrammarPaths::canBeEmpty).count();
    return sequence.stream().limit(optional + 1).flatMap(GrammarPaths::first);
  }

  /** The tokens that can come after it, wherever its rule is called. */
  public static Stream<AbstractElement> follow(AbstractElement element) {
    Stream<AbstractElement> next =
        GrammarUtil.isMultipleCardinality(element) ? first(element) : Stream.empty();
    EObject parent = element.eContainer();
    if (parent instanceof Group) {
      List<AbstractElement> rest = after(element);
      next = Stream.concat(next, first(rest));
      if (!rest.stream().allMatch(GrammarPaths::canBeEmpty)) {
        return next;
      }
    }
    Stream<? extends AbstractElement> around =
        parent instanceof AbstractRule rule ? callsOf(rule) : Stream.of((AbstractElement) parent);
    return Stream.concat(next, around.flatMap(GrammarPaths::follow));
  }

  /** The elements behind this one in its group. */
  public static List<AbstractElement> after(AbstractElement element) {
    return element.eContainer() instanceof Group group
        ? group
            .getElements()
            .subList(group.getElements().indexOf(element) + 1, group.getElements().size())
        : List.of();
  }

  public static boolean canBeEmpty(AbstractElement element) {
    if (GrammarUtil.isOptionalCardinality(element) || element instanceof Action) {
      return true;
    }
    return element instanceof Alternatives
        ? partsOf(element).stream().anyMatch(GrammarPaths::canBeEmpty)
        : !isToken(element) && partsOf(element).stream().allMatch(GrammarPaths::canBeEmpty);
  }

  public static boolean isToken(AbstractElement element) {
    return element instanceof Keyword
        || element instanceof RuleCall call
            && (call.getRule() instanceof TerminalRule || isWordRule(call.getRule()));
  }

  /** What it is made of; for a call, the body of the rule. */
  public static List<AbstractElement> partsOf(AbstractElement element) {
    if (element instanceof CompoundElement compound) {
      return compound.getElements();
    } else if (element instanceof Assignment assignment) {
      return List.of(assignment.getTerminal());
    } else if (element instanceof CrossReference reference) {
      return List.of(reference.getTerminal());
    } else if (element instanceof EnumLiteralDeclaration literal) {
      return List.of(literal.getLiteral());
    }
    return element instanceof RuleCall call && !isToken(call)
        ? List.of(call.getRule().getAlternatives())
        : List.of();
  }

  private static Stream<RuleCall> callsOf(AbstractRule called) {
    Stream<ParserRule> rules = GrammarUtil.allParserRules(GrammarUtil.getGrammar(called)).stream();
    return rules
        .filter(rule -> !isWordRule(rule))
        .flatMap(rule -> GrammarUtil.containedRuleCalls(rule).stream())
        .filter(call -> call.getRule() == called);
  }
}
