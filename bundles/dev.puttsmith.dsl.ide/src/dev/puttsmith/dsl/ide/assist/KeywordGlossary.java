package dev.puttsmith.dsl.ide.assist;

import static dev.puttsmith.dsl.ide.assist.GlossaryTerm.many;
import static dev.puttsmith.dsl.ide.assist.GlossaryTerm.once;
import static dev.puttsmith.dsl.ide.assist.StatementTerms.block;

import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.GrammarKeywords;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.model.ModelKinds;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.NumberUnit;
import dev.puttsmith.model.Suffix;
import dev.puttsmith.model.golf.MGolfPackage.Literals;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;

/** Every keyword, by the block that it may stand in. A test checks it against the grammar. */
final class KeywordGlossary {
  private static final List<GlossaryTerm> ALLOW = List.of(many(Literals.ALLOWANCE, "allow"));
  private static final List<GlossaryTerm> PROPERTY =
      List.of(many(Literals.PROPERTY, "property «music» \"«boss.ogg»\""));
  private static final List<GlossaryTerm> DESCRIPTION =
      List.of(once(Literals.RUN__DESCRIPTION, StatementTerms.DESCRIPTION));
  private static final List<GlossaryTerm> ART =
      List.of(once(Literals.ART, "picture \"«»\""), once(Literals.ART__MODEL, "model \"«»\""));
  private static final List<GlossaryTerm> CONDITIONS =
      List.of(
          once(Literals.PLAYABLE__PHYSICS, "physics «real»"),
          GlossaryTerm.number(Literals.PLAYABLE__TILE),
          once(Literals.PLAYABLE__THEME, "theme"),
          once(Literals.PLAYABLE__AUDIENCE, "audience «novice»"));

  private static final GlossaryTerm GOALS =
      once(Literals.PAR_GOALS, "goals { minStrokes «2.2» maxStrokes «2.8» }");
  private static final List<GlossaryTerm> FEATURES =
      kinds(Literals.FEATURE, KeywordGlossary::feature);

  private static final List<GlossaryTerm> DEVICES =
      joined(
          List.of(
              many(Literals.GATE, "gate at («2», «3») length «1.3» amplitude «1» speed «1.6»"),
              once(Literals.DEVICE__AT, "at («2», «3»)")),
          dials(Literals.GATE),
          kinds(Literals.GADGET, kind -> many(kind, ModelKinds.keywordOf(kind) + " at («2», «3»)")),
          List.of(
              many(Literals.BANK, "bank at («0», «1») to («1», «0»)"),
              many(Literals.PORTAL_PAIR, "portal «MyPortal» at («1», «1») to («3», «3»)"),
              many(Literals.PLACEMENT, "place"),
              many(Literals.SPANNING_DEVICE__TO, "to («3», «3»)"),
              once(Literals.PORTAL_PAIR__ONE_WAY, "oneway"),
              many(Literals.AREA, "area «sand» circle at («2», «3») radius «1»"),
              once(Literals.AREA__CIRCLE, "circle"),
              many(Literals.PATH_STEP__VIA, "via («1», «2») to («3», «3»)"),
              many(Literals.PIPE, "pipe at («1», «4») to («3», «2»)"),
              many(Literals.PLATFORM, "platform at («2», «4») to («2», «2»)"),
              many(Literals.DOOR, "door «MyDoor» at («1», «2») to («3», «2»)"),
              once(Literals.DOOR__OPEN, "open"),
              many(Literals.SWITCH, "switch «MySwitch» at («1», «4») opens «MyDoor»"),
              once(Literals.SWITCH__OPENS, "opens"),
              once(Literals.SWITCH__SHUTS, "shuts"),
              once(Literals.SWITCH__TOGGLES, "toggles")),
          ART);

  private static final GlossaryTerm SLOPE =
      many(Literals.SLOPE, "slope («0», «0») to («2», «2») rise «0.2»");

  private static final List<GlossaryTerm> OF_HOLES =
      List.of(
          GlossaryTerm.number(Literals.HOLE__PAR),
          once(Literals.HOLE__HINT, "hint \"«Advice for the player.»\""),
          once(Literals.TILE_MAP, StatementTerms.HOLE_MAP),
          once(Literals.SOLUTION, "solution" + block("shot angle «0» power «0.5»")),
          many(
              Literals.LANE,
              "lane width «1.2»"
                  + block("straight length «2»", "arc radius «1.5» turn «45»", "green")),
          SLOPE,
          GOALS);

  private static final List<GlossaryTerm> OF_COURSES =
      joined(
          List.of(many(Literals.COURSE__ENTRIES, "holes")),
          CONDITIONS,
          ALLOW,
          List.of(
              GOALS,
              once(Literals.STANDARDS, "standards" + block("«maxWidth 15»")),
              once(Literals.SITE, "site width «15» depth «10» {\n}"),
              once(Literals.COURSE__UNITS, "units «feet»"),
              once(Literals.COURSE__REVISION, "revision \"«A»\""),
              once(Literals.COURSE__DATE, "date \"«1 May 2027»\"")));

  private static final List<GlossaryTerm> OF_SITES =
      List.of(
          many(Literals.HOLE_PLACEMENT, "place"),
          once(Literals.SURVEY, "survey \"«survey.png»\" at (0, 0) width «15»"),
          once(Literals.HOLE_PLACEMENT__AT, "at («2», «3»)"));

  private static final List<GlossaryTerm> OF_TILES =
      List.of(
          once(Literals.TILE__GLYPH, "glyph \"«i»\""),
          once(Literals.TILE__LIKE, "like «green»"),
          once(Literals.TILE__COLOUR, "colour \"«#bfe9ff»\""),
          once(Literals.TILE__ONE_WAY, "oneway"),
          once(Literals.TILE__DROWNS, "drowns"),
          once(Literals.TILE__RETURNS, "returns «tee»"));

  private static final List<GlossaryTerm> OF_ENTITIES =
      List.of(
          many(Literals.FIELD, "field «count» «number»"),
          once(Literals.ENTITY__SHAPE, "shape «circle»"),
          once(Literals.ENTITY__COLOUR, "colour \"«#e8578a»\""),
          once(Literals.FIELD__OPTIONS, "one of «first», «second»"),
          once(Literals.FIELD__OPTIONS, "of"),
          once(Literals.FIELD__LEAST, "from «0»"),
          once(Literals.FIELD__GREATEST, "to «10»"),
          once(Literals.FIELD__STANDARD, "default"));

  private static final List<GlossaryTerm> OF_THEMES =
      List.of(
          once(Literals.THEME__SUBTITLE, "subtitle \"«A few words»\""),
          once(Literals.THEME__RAILS, "rails «stone»"),
          many(Literals.PAINT, "colour «sky» \"«#6fbdf5»\""),
          many(Literals.DECORATION, "decoration «castle» angle «45»"),
          many(Literals.SOUND, "sound"),
          many(Literals.WORDING, "wording \"«Play»\" \"«Jouer»\""));

  private static final List<GlossaryTerm> OF_PIECES =
      List.of(
          once(Literals.PIECE__ROLE, "role «green»"),
          many(Literals.PIECE__TAGS, "tags"),
          GlossaryTerm.number(Literals.PIECE__WEIGHT),
          once(Literals.PIECE__TURNS, "turns"),
          once(Literals.PIECE__MIRRORS, "mirrors"),
          many(Literals.CLEAR_AREA, "clear («6», «6») to («9», «9»)"),
          once(Literals.MAPPED_DECLARATION__MAP, StatementTerms.PIECE_MAP),
          SLOPE);

  private static final List<GlossaryTerm> OF_RUNS =
      List.of(
          once(Literals.RUN__AFTER, "after"),
          once(Literals.RUN__COLUMNS, "grid «3» by «3»"),
          once(Literals.RUN__ROWS, "by «3»"),
          many(Literals.STAGE, "stage «1» to «3»"),
          once(Literals.STAGE__TO, "to «3»"),
          once(Literals.STAGE__TAGS, "tags"),
          GlossaryTerm.number(Literals.STAGE__DEVICES),
          many(Literals.RUN__SCATTER, "scatter"),
          once(Literals.RUN__BLOCKING, "blocking"),
          many(Literals.SCHEDULED_ENCOUNTER, "encounter"),
          once(Literals.SCHEDULED_ENCOUNTER__HOLE, "at «3»"));

  static final List<GlossaryTerm> SUFFIXES =
      List.of(
          suffix(Suffix.METRE, "Metres."),
          suffix(Suffix.CENTIMETRE, "Centimetres."),
          suffix(Suffix.MILLIMETRE, "Millimetres."),
          suffix(Suffix.FOOT, "Feet, which inches may follow: 3 ft 6 in."),
          suffix(Suffix.INCH, "Inches."),
          suffix(Suffix.PERCENT, "Hundredths."));

  private KeywordGlossary() {}

  /** The terms of a block, by its keyword, in the order in which they are offered. */
  static List<GlossaryTerm> of(String block) {
    List<GlossaryTerm> own =
        switch (block) {
          case "hole" -> joined(OF_HOLES, DEVICES, CONDITIONS, ALLOW, FEATURES);
          case "course" -> OF_COURSES;
          case "lane" -> kinds(Literals.SECTION, KeywordGlossary::section);
          case "site" -> joined(OF_SITES, FEATURES);
          case "standards", "physics", "place" -> List.of();
          case "goals" ->
              List.of(
                  many(Literals.WAYPOINT, "through"), once(Literals.PAR_GOALS__RISING, "rising"));
          case "entity" -> joined(OF_ENTITIES, ART, ALLOW);
          case "piece" -> joined(OF_PIECES, DEVICES, ALLOW);
          case "tile" -> joined(OF_TILES, ART, ALLOW);
          case "preset" ->
              joined(
                  kinds(Literals.GADGET, kind -> once(kind, ModelKinds.keywordOf(kind))),
                  ART,
                  ALLOW);
          case "theme" -> joined(OF_THEMES, ART, ALLOW);
          case "run" -> joined(DESCRIPTION, OF_RUNS, CONDITIONS, ALLOW);
          case "golfer", "club" ->
              joined(DESCRIPTION, List.of(once(Literals.GEAR__UNLOCK, "unlock «wins» «1»")));
          case "artifact", "consequence" -> joined(DESCRIPTION, ART, ALLOW);
          case "encounter" ->
              joined(DESCRIPTION, List.of(once(Literals.ENCOUNTER__GAME, "game «breakout»")));
          case "achievement" ->
              joined(DESCRIPTION, List.of(once(Literals.ACHIEVEMENT__GOAL, "goal «wins» «1»")));
          case "solution" ->
              joined(
                  List.of(many(Literals.SHOT, "shot angle «0» power «0.5»")), dials(Literals.SHOT));
          case "player" -> dials(Literals.PLAYER);
          default -> StatementTerms.ALL;
        };
    return joined(
        own,
        GrammarKeywords.get().clausesOf(block).contains("property") || block.equals("place")
            ? PROPERTY
            : List.of(),
        SUFFIXES);
  }

  static Optional<GlossaryTerm> find(String block, String word) {
    return find(of(block), word);
  }

  /** What a word means at one place, where it may also be a dial. */
  static Optional<GlossaryTerm> find(CaretContext caretContext, GolfResource file, String word) {
    return find(DialTerms.at(caretContext, file), word).or(() -> find(caretContext.block(), word));
  }

  private static Optional<GlossaryTerm> find(List<GlossaryTerm> terms, String word) {
    return terms.stream().filter(term -> term.word().equalsIgnoreCase(word)).findFirst();
  }

  /** It comes with the dials that give it its shape. */
  private static GlossaryTerm section(EClass kind) {
    int shaping = kind == Literals.STRAIGHT || kind == Literals.GREEN ? 1 : 2;
    return many(
        kind,
        dials(kind).stream()
            .limit(shaping)
            .map(GlossaryTerm::pattern)
            .collect(Collectors.joining(" ", ModelKinds.keywordOf(kind) + " ", "")));
  }

  private static GlossaryTerm feature(EClass type) {
    FeatureKind kind = WordChoice.FEATURE.find(ModelKinds.keywordOf(type)).orElseThrow();
    String points =
        switch (kind.form()) {
          case PLACES -> "(«2», «3»)";
          case LINE -> "(«2», «3»), («4», «3»)";
          case AREA ->
              kind == FeatureKind.BOUNDARY
                  ? "(«0», «0»), («20», «0»), («20», «15»), («0», «15»)"
                  : "(«2», «3»), («4», «3»), («3», «4»)";
        };
    return many(type, kind.keyword() + (kind.hasText() ? " \"«Welcome»\"" : "") + " at " + points);
  }

  private static GlossaryTerm suffix(Suffix suffix, String meaning) {
    return new GlossaryTerm(suffix.toString(), suffix.toString(), meaning, true, NumberUnit.NUMBER);
  }

  private static List<GlossaryTerm> kinds(EClass family, Function<EClass, GlossaryTerm> term) {
    return ModelKinds.of(family).stream().map(term).toList();
  }

  private static List<GlossaryTerm> dials(EClass owner) {
    return NumberField.dialsOf(owner).stream()
        .map(dial -> GlossaryTerm.dial(dial, "tiles"))
        .toList();
  }

  @SafeVarargs
  private static List<GlossaryTerm> joined(List<GlossaryTerm>... lists) {
    return Stream.of(lists).flatMap(List::stream).toList();
  }
}
