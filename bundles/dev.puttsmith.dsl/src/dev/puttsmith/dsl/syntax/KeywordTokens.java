package dev.puttsmith.dsl.syntax;

import java.util.Set;
import java.util.stream.Stream;

/** Which keywords start what, for all that must read tokens without the parser's help. */
public final class KeywordTokens {
  /** Each starts a declaration outside a block, and a clause inside one. */
  public static final Set<Integer> CLAUSES_AND_DECLARATIONS =
      Set.of(GolfLexer.Physics, GolfLexer.Tile, GolfLexer.Theme, GolfLexer.Encounter);

  /** Each is followed by names with commas between them. */
  public static final Set<Integer> LISTS =
      Set.of(GolfLexer.Holes, GolfLexer.Tags, GolfLexer.Scatter);

  /** Each starts a feature of a hole or a site. */
  private static final Set<Integer> FEATURES =
      Set.of(
          GolfLexer.Gully,
          GolfLexer.Ravine,
          GolfLexer.Hill,
          GolfLexer.Terrace,
          GolfLexer.Wall,
          GolfLexer.Path,
          GolfLexer.Steps,
          GolfLexer.Pond,
          GolfLexer.Stream,
          GolfLexer.Waterfall,
          GolfLexer.Bed,
          GolfLexer.Hedge,
          GolfLexer.Tree,
          GolfLexer.Rock,
          GolfLexer.Light,
          GolfLexer.Arch,
          GolfLexer.Sign,
          GolfLexer.Seat);

  private static final Set<Integer> INNER_BLOCKS =
      Set.of(
          GolfLexer.Map, GolfLexer.Solution, GolfLexer.Lane, GolfLexer.Site, GolfLexer.Standards);

  static final Set<Integer> DECLARATIONS =
      Set.of(
          GolfLexer.Course,
          GolfLexer.Hole,
          GolfLexer.Physics,
          GolfLexer.Player,
          GolfLexer.Tile,
          GolfLexer.Preset,
          GolfLexer.Theme,
          GolfLexer.Piece,
          GolfLexer.Run,
          GolfLexer.Golfer,
          GolfLexer.Club,
          GolfLexer.Artifact,
          GolfLexer.Consequence,
          GolfLexer.Encounter,
          GolfLexer.Achievement);

  private static final Set<Integer> OF_HOLES_AND_PIECES =
      Set.of(
          GolfLexer.Par,
          GolfLexer.Hint,
          GolfLexer.Map,
          GolfLexer.Solution,
          GolfLexer.Allow,
          GolfLexer.Gate,
          GolfLexer.Bank,
          GolfLexer.Bumper,
          GolfLexer.Pad,
          GolfLexer.Fan,
          GolfLexer.Wheel,
          GolfLexer.Windmill,
          GolfLexer.Pickup,
          GolfLexer.Stone,
          GolfLexer.Pinwheel,
          GolfLexer.Bell,
          GolfLexer.Lane,
          GolfLexer.Slope,
          GolfLexer.Portal,
          GolfLexer.Place,
          GolfLexer.Role,
          GolfLexer.Tags,
          GolfLexer.Weight,
          GolfLexer.Turns,
          GolfLexer.Mirrors,
          GolfLexer.Clear);

  private static final Set<Integer> OF_COURSES =
      Set.of(GolfLexer.Holes, GolfLexer.Site, GolfLexer.Standards, GolfLexer.Allow);

  private static final Set<Integer> OF_OTHER_BLOCKS =
      Set.of(
          GolfLexer.Straight,
          GolfLexer.Arc,
          GolfLexer.Curve,
          GolfLexer.Chicane,
          GolfLexer.Bridge,
          GolfLexer.Spiral,
          GolfLexer.Loop,
          GolfLexer.Tunnel,
          GolfLexer.Stones,
          GolfLexer.Jump,
          GolfLexer.Green,
          GolfLexer.Aim,
          GolfLexer.Speed,
          GolfLexer.Timing,
          GolfLexer.Glyph,
          GolfLexer.Like,
          GolfLexer.Colour,
          GolfLexer.Picture,
          GolfLexer.Model,
          GolfLexer.Subtitle,
          GolfLexer.Sound,
          GolfLexer.Decoration,
          GolfLexer.Description,
          GolfLexer.After,
          GolfLexer.Grid,
          GolfLexer.Stage,
          GolfLexer.Scatter,
          GolfLexer.Blocking,
          GolfLexer.Unlock,
          GolfLexer.Game,
          GolfLexer.Goal);

  private KeywordTokens() {}

  public static boolean startsABlock(int type) {
    return DECLARATIONS.contains(type) || INNER_BLOCKS.contains(type);
  }

  public static boolean startsOnlyADeclaration(int type) {
    return DECLARATIONS.contains(type) && !CLAUSES_AND_DECLARATIONS.contains(type);
  }

  /** Whether it starts a clause that can follow a map. */
  public static boolean startsAClauseOfAMap(int type) {
    return OF_HOLES_AND_PIECES.contains(type)
        || FEATURES.contains(type)
        || CLAUSES_AND_DECLARATIONS.contains(type);
  }

  public static boolean startsAClauseOfACourse(int type) {
    return OF_COURSES.contains(type) || CLAUSES_AND_DECLARATIONS.contains(type);
  }

  /** Whether a name or a style may follow it, but need not. */
  public static boolean mayTakeAName(int type) {
    return type == GolfLexer.Lane || FEATURES.contains(type);
  }

  public static boolean startsOnlyAClause(int type) {
    return Stream.of(OF_HOLES_AND_PIECES, FEATURES, OF_COURSES, OF_OTHER_BLOCKS)
        .anyMatch(keywords -> keywords.contains(type));
  }
}
