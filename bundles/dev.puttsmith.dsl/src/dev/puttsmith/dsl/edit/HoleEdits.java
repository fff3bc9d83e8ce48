package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.HintClause;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.MapClause;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.ParClause;
import dev.puttsmith.model.golf.ThemeClause;
import dev.puttsmith.model.golf.TileClause;
import java.util.Optional;
import java.util.OptionalInt;

/** Edits the text of a hole so that it parses to a given hole. */
public final class HoleEdits {
  private HoleEdits() {}

  /** Compares clause by clause, and touches only those that differ. */
  public static TextRewrite change(MappedDeclaration mapped, Hole now, Hole wanted) {
    TextRewrite rewrite = TextRewrite.of(mapped);
    if (!(mapped instanceof HoleDeclaration hole)) {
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
      TextRewrite rewrite, MappedDeclaration mapped, Hole now, Hole wanted) {
    if (!now.title().equals(wanted.title())) {
      setTitle(rewrite, mapped, wanted.title());
    }
    if (isLanesAlone(wanted) && !isLanesAlone(now)) {
      ClauseFinder.all(mapped, MapClause.class).forEach(rewrite::remove);
    } else if (!now.map().rows().equals(wanted.map().rows())) {
      MapEdits.change(rewrite, mapped, wanted.map().rows());
    }
    if (mapped instanceof HoleDeclaration hole) {
      SlopeEdits.apply(rewrite, hole, now, wanted);
      LaneEdits.apply(rewrite, hole, now, wanted);
    }
    DeviceEdits.apply(
        rewrite,
        mapped,
        now,
        mapped instanceof HoleDeclaration ? wanted : wanted.withTileMetres(now.tileMetres()));
    return rewrite;
  }

  private static boolean isLanesAlone(Hole hole) {
    return hole.map().rows().isEmpty() && !hole.land().lanes().isEmpty();
  }

  private static void setTitle(TextRewrite rewrite, MappedDeclaration hole, String title) {
    if (hole.getTitle() == null) {
      rewrite.insert(NodeSpans.name(hole).end(), " " + LiteralSyntax.quoted(title));
    } else {
      rewrite.replace(
          NodeSpans.span(hole, GolfPackage.Literals.TITLED_DECLARATION__TITLE),
          LiteralSyntax.quoted(title));
    }
  }

  private static void setPar(TextRewrite rewrite, HoleDeclaration hole, OptionalInt par) {
    Optional<ParClause> clause = ClauseFinder.first(hole, ParClause.class);
    if (par.isEmpty()) {
      ClauseFinder.all(hole, ParClause.class).forEach(rewrite::remove);
    } else if (clause.isPresent()) {
      NumberEdits.set(rewrite, clause.get().getStrokes(), NumberField.PAR, par.getAsInt(), 1);
    } else {
      ClauseEdits.add(rewrite, hole, ParClause.class, "par " + par.getAsInt());
    }
  }

  private static void setHint(TextRewrite rewrite, HoleDeclaration hole, String hint) {
    Optional<HintClause> clause = ClauseFinder.first(hole, HintClause.class);
    if (hint.isEmpty()) {
      ClauseFinder.all(hole, HintClause.class).forEach(rewrite::remove);
    } else if (clause.isPresent()) {
      rewrite.replace(
          NodeSpans.span(clause.get(), GolfPackage.Literals.HINT_CLAUSE__TEXT),
          LiteralSyntax.quoted(hint));
    } else {
      ClauseEdits.add(rewrite, hole, HintClause.class, "hint " + LiteralSyntax.quoted(hint));
    }
  }

  private static void setTheme(TextRewrite rewrite, HoleDeclaration hole, Theme theme) {
    Optional<ThemeClause> clause = ClauseFinder.first(hole, ThemeClause.class);
    if (theme.equals(Theme.TOY)) {
      ClauseFinder.all(hole, ThemeClause.class).forEach(rewrite::remove);
    } else if (clause.isPresent()) {
      rewrite.replace(
          NodeSpans.span(clause.get(), GolfPackage.Literals.THEME_CLAUSE__THEME), theme.name());
    } else {
      ClauseEdits.add(rewrite, hole, ThemeClause.class, "theme " + theme.name());
    }
  }

  private static void setTile(TextRewrite rewrite, HoleDeclaration hole, double metres) {
    Optional<TileClause> clause = ClauseFinder.first(hole, TileClause.class);
    if (clause.isPresent()) {
      NumberEdits.set(rewrite, clause.get().getSide(), NumberField.TILE, metres, 1);
    } else {
      ClauseEdits.add(
          rewrite, hole, TileClause.class, "tile " + LiteralSyntax.number(metres) + " m");
    }
  }
}
