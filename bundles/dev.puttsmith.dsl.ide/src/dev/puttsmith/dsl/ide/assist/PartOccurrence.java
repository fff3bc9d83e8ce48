package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.EditorAssistant;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.FieldType;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MDoorName;
import dev.puttsmith.model.golf.MEntity;
import dev.puttsmith.model.golf.MField;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MPlacement;
import dev.puttsmith.model.golf.MProperty;
import dev.puttsmith.model.golf.MWaypoint;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;

/** A name in the text, and the device or the field that it stands for, which may be its own. */
record PartOccurrence(Span span, EObject named) {
  static List<PartOccurrence> in(GolfResource file) {
    return Stream.concat(
            ofFields(file),
            file.declarations(MMappedDeclaration.class).stream().flatMap(PartOccurrence::ofDevices))
        .sorted(Comparator.comparingInt(each -> each.span.offset()))
        .toList();
  }

  static Optional<PartOccurrence> at(GolfResource file, int offset) {
    return in(file).stream().filter(each -> each.span.touches(offset)).findFirst();
  }

  /** Those of the hole at an offset, with what each is. */
  static Map<String, String> deviceNamesAround(GolfResource file, int offset) {
    Map<String, String> names = new TreeMap<>();
    file.declarations(MHole.class).stream()
        .filter(hole -> NodeSpans.span(hole).touches(offset))
        .flatMap(hole -> hole.getDevices().stream())
        .filter(device -> device.getName() != null)
        .forEach(device -> names.put(device.getName(), "Something on this hole."));
    return names;
  }

  static Stream<PartOccurrence> ofFields(GolfResource file) {
    return Stream.concat(
        ModelQueries.within(file.root(), MField.class).stream()
            .filter(field -> field.getName() != null)
            .map(
                field ->
                    new PartOccurrence(
                        NodeSpans.span(field, MGolfPackage.Literals.FIELD__NAME), field)),
        ModelQueries.within(file.root(), MProperty.class).stream()
            .flatMap(
                given ->
                    fieldOf(given)
                        .map(field -> new PartOccurrence(NodeSpans.head(given), field))
                        .stream()));
  }

  private static Stream<PartOccurrence> ofDevices(MMappedDeclaration hole) {
    Map<String, MDevice> devices = new HashMap<>();
    hole.getDevices().stream()
        .filter(device -> device.getName() != null)
        .forEach(device -> devices.putIfAbsent(device.getName(), device));
    Stream<EObject> links =
        ModelQueries.within(hole, MProperty.class).stream()
            .filter(
                given ->
                    given.getValue() != null
                        && fieldOf(given)
                            .filter(field -> field.getType() == FieldType.LINK)
                            .isPresent())
            .map(MProperty::getValue);
    Stream<PartOccurrence> waypoints =
        ModelQueries.within(hole, MWaypoint.class).stream()
            .filter(waypoint -> devices.containsKey(waypoint.getDevice()))
            .map(
                waypoint ->
                    new PartOccurrence(
                        NodeSpans.span(waypoint, MGolfPackage.Literals.WAYPOINT__DEVICE),
                        devices.get(waypoint.getDevice())));
    Stream<PartOccurrence> others =
        Stream.concat(
            devices.values().stream()
                .map(
                    device ->
                        new PartOccurrence(
                            NodeSpans.span(device, MGolfPackage.Literals.DEVICE__NAME), device)),
            Stream.concat(links, ModelQueries.within(hole, MDoorName.class).stream())
                .filter(name -> devices.containsKey(NodeSpans.text(name)))
                .map(
                    name ->
                        new PartOccurrence(
                            NodeSpans.span(name), devices.get(NodeSpans.text(name)))));
    return Stream.concat(others, waypoints);
  }

  private static Optional<MField> fieldOf(MProperty given) {
    return given.eContainer() instanceof MPlacement placed
            && placed.getFields().contains(given)
            && placed.getKind() instanceof MEntity entity
        ? entity.getFields().stream()
            .filter(field -> Objects.equals(field.getName(), given.getKey()))
            .findFirst()
        : Optional.empty();
  }

  String name() {
    return (String) named.eGet(naming());
  }

  EStructuralFeature naming() {
    return named instanceof MField
        ? MGolfPackage.Literals.FIELD__NAME
        : MGolfPackage.Literals.DEVICE__NAME;
  }

  EditorAssistant.Link link() {
    return new EditorAssistant.Link(
        span, GolfResource.of(named).file(), NodeSpans.span(named, naming()));
  }
}
