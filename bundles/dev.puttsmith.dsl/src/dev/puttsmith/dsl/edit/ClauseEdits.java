package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.syntax.AllowClauses;
import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.Suffix;
import dev.puttsmith.model.golf.MAllowance;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MTitledDeclaration;
import java.util.List;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Changes and removes clauses, and puts new ones where a designer would have written them. */
public final class ClauseEdits {
  private static final List<EStructuralFeature> USUAL_ORDER =
      List.of(
          MGolfPackage.Literals.COURSE__ENTRIES,
          MGolfPackage.Literals.PIECE__ROLE,
          MGolfPackage.Literals.PIECE__TAGS,
          MGolfPackage.Literals.PIECE__WEIGHT,
          MGolfPackage.Literals.PIECE__TURNS,
          MGolfPackage.Literals.PIECE__MIRRORS,
          MGolfPackage.Literals.PIECE__CLEAR_AREAS,
          MGolfPackage.Literals.HOLE__PAR,
          MGolfPackage.Literals.HOLE__HINT,
          MGolfPackage.Literals.PLAYABLE__PHYSICS,
          MGolfPackage.Literals.PLAYABLE__TILE,
          MGolfPackage.Literals.PLAYABLE__THEME,
          MGolfPackage.Literals.PLAYABLE__AUDIENCE,
          MGolfPackage.Literals.PAR_GOAL_OWNER__GOALS,
          MGolfPackage.Literals.PROPERTY_OWNER__PROPERTIES,
          MGolfPackage.Literals.TITLED_DECLARATION__ALLOWANCES,
          MGolfPackage.Literals.MAPPED_DECLARATION__MAP,
          MGolfPackage.Literals.MAPPED_DECLARATION__SLOPES,
          MGolfPackage.Literals.HOLE__LANES,
          MGolfPackage.Literals.MAPPED_DECLARATION__DEVICES,
          MGolfPackage.Literals.HOLE__FEATURES,
          MGolfPackage.Literals.COURSE__UNITS,
          MGolfPackage.Literals.COURSE__REVISION,
          MGolfPackage.Literals.COURSE__DATE,
          MGolfPackage.Literals.COURSE__STANDARDS,
          MGolfPackage.Literals.COURSE__SITE,
          MGolfPackage.Literals.HOLE__SOLUTION);

  private ClauseEdits() {}

  /** Adds a clause after the last one that usually comes before it. */
  public static TextRewrite add(
      TextRewrite rewrite, MTitledDeclaration block, EStructuralFeature feature, String text) {
    List<EStructuralFeature> earlier = USUAL_ORDER.subList(0, USUAL_ORDER.indexOf(feature) + 1);
    List<MAllowance> ofDevices = AllowClauses.ofDevices(block);
    Span anchor = TextRewrite.opening(block);
    for (Clause clause : Clause.inBlock(block)) {
      if (earlier.contains(clause.feature())
          && clause.part().filter(ofDevices::contains).isEmpty()) {
        anchor = withAllowances(clause);
      }
    }
    return rewrite.addAfter(anchor, rewrite.indentIn(block), text);
  }

  /** Changes the one word or text of a clause, or adds the clause. */
  static void setWord(
      TextRewrite rewrite, MTitledDeclaration block, EStructuralFeature feature, String word) {
    Clause.first(block, feature)
        .ifPresentOrElse(
            clause -> rewrite.replace(clause.value(), word),
            () -> add(rewrite, block, feature, feature.getName() + " " + word));
  }

  /**
   * Changes the one number of a clause, or adds the clause.
   *
   * @param suffix that of a new clause
   */
  static void setNumber(
      TextRewrite rewrite,
      MTitledDeclaration block,
      EAttribute number,
      double value,
      Suffix suffix) {
    if (Clause.first(block, number).isPresent()) {
      NumberEdits.set(rewrite, block, number, value, 1);
    } else {
      String text = NumberEdits.setting(NumberField.of(number).keyword(), value) + " " + suffix;
      add(rewrite, block, number, text.strip());
    }
  }

  /** Removes every clause that gives a feature. */
  static void unset(TextRewrite rewrite, EObject owner, EStructuralFeature feature) {
    Clause.of(owner, feature).forEach(rewrite::remove);
  }

  /** Removes a device with the {@code allow} clauses that are about it. */
  public static TextRewrite removeDevice(TextRewrite rewrite, MDevice device) {
    List<MAllowance> allowances = AllowClauses.after(device);
    Span whole = withAllowances(device);
    if (!whole.of(GolfResource.of(device).text()).contains("/")) {
      return rewrite.remove(whole);
    }
    allowances.forEach(rewrite::remove);
    return rewrite.remove(device);
  }

  /** A device and the {@code allow} clauses that are about it. */
  public static Span withAllowances(MDevice device) {
    return withAllowances(Clause.holding(device));
  }

  private static Span withAllowances(Clause clause) {
    List<MAllowance> allowances = AllowClauses.after(clause);
    Span last =
        allowances.isEmpty()
            ? clause.span()
            : NodeSpans.span(allowances.get(allowances.size() - 1));
    return Span.between(clause.span().offset(), last.end());
  }
}
