package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.compile.NumberField;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHintClause;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MParClause;
import dev.puttsmith.model.golf.MThemeClause;
import dev.puttsmith.model.golf.MTileClause;
import dev.puttsmith.model.golf.MTileMap;
import java.util.Optional;
import java.util.OptionalInt;

/** Edits the text of a hole so that it parses to a given hole. */
public final class HoleEdits {
  private HoleEdits() {}

  /** Compares clause by clause, and touches only those that differ. */
  public static TextRewrite change(MMappedDeclaration mapped, Hole now, Hole wanted) {
    TextRewrite rewrite = TextRewrite.of(mapped);
    if (!(mapped instanceof MHole hole)) {
      return changeGround(rewrite, mapped, now, wanted);
    }
    if (!now.par().equals(wanted.par())) {
      setPar(rewrite, hole, wanted.par());
    }
    if (!now.hint().equals(wanted.hint())) {
      setHint(rewrite, hole, wanted.hint());
    }
    if (now.tileMetres() != wanted.tileMetres()) {
      setTile(rewrite, hole, wanted.tileMetres());
    }
    if (!now.theme().name().equals(wanted.theme().name())) {
      setTheme(rewrite, hole, wanted.theme());
    }
    changeGround(rewrite, hole, now, wanted);
    FeatureEdits.apply(rewrite, hole, now, wanted);
    SolutionEdits.change(rewrite, hole, now, wanted.solution());
    return rewrite;
  }

  /** Changes the title and all that the ball meets. */
  static TextRewrite changeGround(
      TextRewrite rewrite, MMappedDeclaration mapped, Hole now, Hole wanted) {
    if (!now.title().equals(wanted.title())) {
      setTitle(rewrite, mapped, wanted.title());
    }
    if (isLanesAlone(wanted) && !isLanesAlone(now)) {
      ClauseFinder.all(mapped, MTileMap.class).forEach(rewrite::remove);
    } else if (!now.map().rows().equals(wanted.map().rows())) {
      MapEdits.change(rewrite, mapped, wanted.map().rows());
    }
    if (mapped instanceof MHole hole) {
      SlopeEdits.apply(rewrite, hole, now, wanted);
      LaneEdits.apply(rewrite, hole, now, wanted);
    }
    DeviceEdits.apply(
        rewrite,
        mapped,
        now,
        mapped instanceof MHole ? wanted : wanted.withTileMetres(now.tileMetres()));
    return rewrite;
  }

  private static boolean isLanesAlone(Hole hole) {
    return hole.map().rows().isEmpty() && !hole.land().lanes().isEmpty();
  }

  private static void setTitle(TextRewrite rewrite, MMappedDeclaration hole, String title) {
    if (hole.getTitle() == null) {
      rewrite.insert(NodeSpans.name(hole).end(), " " + LiteralSyntax.quoted(title));
    } else {
      rewrite.replace(
          NodeSpans.span(hole, MGolfPackage.Literals.TITLED_DECLARATION__TITLE),
          LiteralSyntax.quoted(title));
    }
  }

  private static void setPar(TextRewrite rewrite, MHole hole, OptionalInt par) {
    Optional<MParClause> clause = ClauseFinder.first(hole, MParClause.class);
    if (par.isEmpty()) {
      ClauseFinder.all(hole, MParClause.class).forEach(rewrite::remove);
    } else if (clause.isPresent()) {
      NumberEdits.set(rewrite, clause.get().getStrokes(), NumberField.PAR, par.getAsInt(), 1);
    } else {
      ClauseEdits.add(rewrite, hole, MParClause.class, "par " + par.getAsInt());
    }
  }

  private static void setHint(TextRewrite rewrite, MHole hole, String hint) {
    Optional<MHintClause> clause = ClauseFinder.first(hole, MHintClause.class);
    if (hint.isEmpty()) {
      ClauseFinder.all(hole, MHintClause.class).forEach(rewrite::remove);
    } else if (clause.isPresent()) {
      rewrite.replace(
          NodeSpans.span(clause.get(), MGolfPackage.Literals.HINT_CLAUSE__TEXT),
          LiteralSyntax.quoted(hint));
    } else {
      ClauseEdits.add(rewrite, hole, MHintClause.class, "hint " + LiteralSyntax.quoted(hint));
    }
  }

  private static void setTheme(TextRewrite rewrite, MHole hole, Theme theme) {
    Optional<MThemeClause> clause = ClauseFinder.first(hole, MThemeClause.class);
    if (theme.equals(Theme.TOY)) {
      ClauseFinder.all(hole, MThemeClause.class).forEach(rewrite::remove);
    } else if (clause.isPresent()) {
      rewrite.replace(
          NodeSpans.span(clause.get(), MGolfPackage.Literals.THEME_CLAUSE__THEME), theme.name());
    } else {
      ClauseEdits.add(rewrite, hole, MThemeClause.class, "theme " + theme.name());
    }
  }

  private static void setTile(TextRewrite rewrite, MHole hole, double metres) {
    Optional<MTileClause> clause = ClauseFinder.first(hole, MTileClause.class);
    if (clause.isPresent()) {
      NumberEdits.set(rewrite, clause.get().getSide(), NumberField.TILE, metres, 1);
    } else {
      ClauseEdits.add(
          rewrite, hole, MTileClause.class, "tile " + LiteralSyntax.number(metres) + " m");
    }
  }
}
