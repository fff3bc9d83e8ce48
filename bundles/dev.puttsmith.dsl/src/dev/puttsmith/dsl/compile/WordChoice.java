package dev.puttsmith.dsl.compile;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.pieces.PieceRole;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.Statistic;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.themes.Decoration;
import dev.puttsmith.game.themes.GameSound;
import dev.puttsmith.game.themes.RailStyle;
import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.model.ModelKinds;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.physics.Hazard;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.common.util.Enumerator;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EObject;

/**
 * The words from which a clause takes one, and what each stands for in the game.
 *
 * @param what one of them, as a message calls it
 */
public record WordChoice<T>(String what, List<T> values, Function<T, String> spelling) {
  public static final WordChoice<Tile> BASE = byName("tile to be like", OwnTile.BASES);
  public static final WordChoice<Tile> AREA = byName("surface", Area.BASES);
  public static final WordChoice<Hazard.Return> RETURN =
      byName("place to return to", List.of(Hazard.Return.values()));
  public static final WordChoice<MeasureSystem> UNITS =
      byName("unit", List.of(MeasureSystem.values()));
  public static final WordChoice<RailStyle> RAILS =
      byName("style of rails", List.of(RailStyle.values()));
  public static final WordChoice<DeviceKind> KIND =
      new WordChoice<>("kind of device", List.of(DeviceKind.values()), DeviceKind::keyword);
  public static final WordChoice<ThemeColour> PAINT =
      new WordChoice<>("part to colour", List.of(ThemeColour.values()), ThemeColour::keyword);
  public static final WordChoice<GameSound> SOUND = byName("sound", List.of(GameSound.values()));
  public static final WordChoice<Decoration.Kind> DECORATION =
      byName("decoration", List.of(Decoration.Kind.values()));
  public static final WordChoice<PieceRole> ROLE = byName("role", List.of(PieceRole.values()));
  public static final WordChoice<Encounter.Kind> GAME =
      byName("game", List.of(Encounter.Kind.values()));
  public static final WordChoice<Statistic> STATISTIC =
      new WordChoice<>("statistic", List.of(Statistic.values()), Statistic::keyword);

  public static final WordChoice<EntityKind.Shape> SHAPE =
      byName("shape", List.of(EntityKind.Shape.values()));
  public static final WordChoice<PropertyValue.Type> TYPE =
      byName(
          "type of field",
          List.copyOf(EnumSet.complementOf(EnumSet.of(PropertyValue.Type.CHOICE))));
  public static final WordChoice<SectionKind> SECTION =
      byName("kind of section", List.of(SectionKind.values()));
  public static final WordChoice<FeatureKind> FEATURE =
      byName("kind of feature", List.of(FeatureKind.values()));

  private static final Map<EClassifier, WordChoice<?>> BY_TYPE =
      Map.ofEntries(
          Map.entry(MGolfPackage.Literals.BASE_TILE, BASE),
          Map.entry(MGolfPackage.Literals.RETURN_PLACE, RETURN),
          Map.entry(MGolfPackage.Literals.GADGET, KIND),
          Map.entry(MGolfPackage.Literals.UNITS, UNITS),
          Map.entry(MGolfPackage.Literals.RAIL_STYLE, RAILS),
          Map.entry(MGolfPackage.Literals.THEME_PART, PAINT),
          Map.entry(MGolfPackage.Literals.SOUND_EVENT, SOUND),
          Map.entry(MGolfPackage.Literals.DECORATION_LOOK, DECORATION),
          Map.entry(MGolfPackage.Literals.ROLE, ROLE),
          Map.entry(MGolfPackage.Literals.ENTITY_SHAPE, SHAPE),
          Map.entry(MGolfPackage.Literals.FIELD_TYPE, TYPE),
          Map.entry(MGolfPackage.Literals.MINIGAME, GAME),
          Map.entry(MGolfPackage.Literals.GOAL_STATISTIC, STATISTIC),
          Map.entry(MGolfPackage.Literals.SECTION, SECTION),
          Map.entry(MGolfPackage.Literals.FEATURE, FEATURE));

  private static <T extends Enum<T>> WordChoice<T> byName(String what, List<T> values) {
    return new WordChoice<>(what, values, value -> value.name().toLowerCase(Locale.ROOT));
  }

  /** The styles of one kind of feature. */
  public static WordChoice<String> styleOf(FeatureKind kind) {
    return new WordChoice<>("style of " + FEATURE.wordFor(kind), kind.styles(), style -> style);
  }

  /** That of an enum or of a family of kinds in the model; empty for any other type. */
  public static Optional<WordChoice<?>> of(EClassifier type) {
    return Optional.ofNullable(BY_TYPE.get(type));
  }

  public List<String> words() {
    return values.stream().map(spelling).toList();
  }

  public String wordFor(T value) {
    return spelling.apply(value);
  }

  /** What a word stands for, in whatever case it is written. */
  public Optional<T> find(String word) {
    return values.stream().filter(value -> wordFor(value).equalsIgnoreCase(word)).findFirst();
  }

  /** What a literal of the model stands for. */
  public T valueOf(Enumerator literal) {
    return find(literal.getLiteral()).orElseThrow();
  }

  /** What the class of a part stands for. */
  public Optional<T> kindOf(EObject part) {
    return find(ModelKinds.keywordOf(part.eClass()));
  }
}
