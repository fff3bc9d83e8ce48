package dev.puttsmith.dsl.forms;

import dev.puttsmith.dsl.FileCopy;
import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.FormRow;
import dev.puttsmith.dsl.ValueRefused;
import dev.puttsmith.dsl.compile.ArtPaths;
import dev.puttsmith.dsl.compile.AttachmentKind;
import dev.puttsmith.dsl.compile.ProfileTranslator;
import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.WrittenDial;
import dev.puttsmith.game.EntityField;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.model.ModelAnnotations;
import dev.puttsmith.model.ModelKinds;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.NumberUnit;
import dev.puttsmith.model.Quantity;
import dev.puttsmith.model.Suffix;
import dev.puttsmith.model.golf.MAttachment;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MFeature;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MIllustrated;
import dev.puttsmith.model.golf.MPhysics;
import dev.puttsmith.model.golf.MSite;
import dev.puttsmith.model.golf.MTheme;
import dev.puttsmith.physics.PhysicsConstant;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.EcorePackage;

/** The row for each type of feature. */
record ValueRows(PartEditor editor) {
  /** Empty for a dial, which has a row by its name, and for what this kind of feature lacks. */
  Optional<FormRow> of(EStructuralFeature feature) {
    if (feature instanceof EReference reference) {
      return Optional.of(reference.isContainment() ? ofPart(reference) : ofName(reference));
    } else if (NumberField.isNumber(feature)) {
      return Optional.of(NumberField.of((EAttribute) feature))
          .filter(number -> !number.isDial())
          .map(this::ofNumber);
    } else if (feature.getEType() instanceof EEnum words) {
      return Optional.of(
          choice(
              feature,
              WordChoice.of(words).orElseThrow().words(),
              word -> editor.edit(feature, word)));
    } else if (feature.getEType() == EcorePackage.Literals.EBOOLEAN) {
      return Optional.of(
          editor.row(
              feature,
              FormRow.Kind.FLAG,
              editor.part().eIsSet(feature) ? "yes" : "no",
              List.of(),
              flag ->
                  editor.edit(
                      feature,
                      flag.equals("yes") ? feature.getName().toLowerCase(Locale.ROOT) : "")));
    } else if (editor.part() instanceof MTheme
        && feature == MGolfPackage.Literals.TITLED_DECLARATION__TITLE) {
      return Optional.empty();
    } else if (editor.part() instanceof MFeature placed) {
      FeatureKind kind = WordChoice.FEATURE.kindOf(placed).orElseThrow();
      return feature == MGolfPackage.Literals.FEATURE__TEXT
          ? Optional.of(ofText(feature)).filter(any -> kind.hasText())
          : Optional.of(choice(feature, kind.styles(), style -> editor.edit(feature, style)))
              .filter(any -> !kind.styles().isEmpty());
    }
    return Optional.of(
        feature == MGolfPackage.Literals.ATTACHMENT__PATH
            ? ofFile(
                feature,
                (MAttachment) editor.part(),
                List.of(AttachmentKind.of((MAttachment) editor.part())))
            : ofText(feature));
  }

  FormRow of(MElement owner, NumberField dial) {
    Optional<WrittenDial> written = WrittenDial.first(owner, dial.keyword());
    String standard =
        owner instanceof MPhysics physics
            ? standardOf(physics, dial)
            : dial.attribute().getDefaultValueLiteral();
    return number(
        dial,
        written
            .flatMap(WrittenDial::number)
            .map(number -> number.span().of(editor.file().text()))
            .orElse(""),
        standard,
        typed -> {
          TextRewrite rewrite = TextRewrite.of(owner);
          String words = numberOf(dial, typed);
          if (written.isPresent()) {
            rewrite =
                words.isEmpty()
                    ? rewrite.remove(written.get().clause())
                    : rewrite.replace(written.get().number().orElseThrow().span(), words);
          } else if (!words.isEmpty()) {
            String setting = dial.keyword() + " " + words;
            rewrite =
                editor.isBlock() && !(owner instanceof MSite)
                    ? editor.addClause(rewrite, setting)
                    : rewrite.insert(NodeSpans.endOfHeading(owner), " " + setting);
          }
          return editor.edit("Change " + dial.keyword(), rewrite);
        });
  }

  private static String standardOf(MPhysics physics, NumberField dial) {
    return Stream.of(PhysicsConstant.values())
        .filter(constant -> dial.isCalled(constant.keyword()))
        .map(constant -> LiteralSyntax.rounded(ProfileTranslator.of(physics).get(constant)))
        .findAny()
        .orElse("");
  }

  FormRow ofNumber(NumberField field) {
    return number(
        field,
        editor.textOf(field.attribute()),
        field.attribute().getDefaultValueLiteral(),
        typed -> editor.edit(field.attribute(), numberOf(field, typed)));
  }

  private FormRow number(NumberField field, String value, String standard, FormRow.Setter setter) {
    String unit =
        field.unit() == NumberUnit.DEGREES ? "°" : field.unit() == NumberUnit.SECONDS ? "s" : "";
    String name = field.attribute().getName();
    return new FormRow(
        editor.path() + name,
        FormRow.Kind.NUMBER,
        PartEditor.labelOf(name),
        unit,
        field.meaning() + ", " + rangeOf(field),
        value,
        ModelQueries.text(standard),
        List.of(),
        setter);
  }

  private static String numberOf(NumberField field, String typed) throws ValueRefused {
    if (typed.isBlank()) {
      return "";
    }
    Quantity quantity =
        Quantity.parse(typed)
            .filter(given -> field.accepts(given, 1))
            .orElseThrow(
                () ->
                    new ValueRefused(
                        "%s must be %s %s"
                            .formatted(
                                PartEditor.labelOf(field.attribute().getName()),
                                field.unit() == NumberUnit.COUNT ? "a whole number" : "a number",
                                rangeOf(field))));
    return (LiteralSyntax.number(quantity.number())
            + (quantity.suffix() == Suffix.PERCENT ? "" : " ")
            + quantity.suffix())
        .strip();
  }

  private static String rangeOf(NumberField field) {
    return "from "
        + LiteralSyntax.number(field.least())
        + " to "
        + LiteralSyntax.number(field.greatest());
  }

  FormRow ofText(EStructuralFeature feature) {
    String value = ModelQueries.text((String) editor.part().eGet(feature));
    if (feature.getName().equals("name")) {
      return new FormRow(
          editor.path() + "name",
          FormRow.Kind.NAME,
          "Name",
          "",
          "What other declarations and your game know it by",
          value,
          String.valueOf(editor.spanOf(feature).orElseThrow().offset()),
          List.of(),
          name -> editor.edit(feature, name));
    }
    boolean colour = ModelAnnotations.detail(feature, "form").equals(Optional.of("colour"));
    return editor.row(
        feature,
        colour ? FormRow.Kind.COLOUR : FormRow.Kind.TEXT,
        value,
        List.of(),
        typed ->
            editor.edit(
                feature,
                typed.isBlank()
                    ? ""
                    : colour
                        ? DataRows.wordsFor(
                            new EntityField("Colour", PropertyValue.Type.COLOUR), typed)
                        : LiteralSyntax.quoted(typed)));
  }

  private FormRow ofName(EReference reference) {
    EClass kind = reference.getEReferenceType();
    List<String> names =
        editor.names().namesFor(editor.file(), kind).stream()
            .filter(
                name ->
                    !(kind.isInstance(editor.part())
                        && name.equals(((MDeclaration) editor.part()).getName())))
            .toList();
    return choice(
        reference,
        names,
        name ->
            editor.edit(
                "Change " + reference.getName(),
                editor.using(editor.set(reference, name), kind, name)));
  }

  private FormRow choice(EStructuralFeature feature, List<String> words, FormRow.Setter setter) {
    boolean usual =
        feature.getEType() instanceof EEnum && editor.isOptional(feature) && editor.isBlock();
    String value =
        usual && editor.textOf(feature).isEmpty()
            ? String.valueOf(editor.part().eGet(feature)).toLowerCase(Locale.ROOT)
            : editor.textOf(feature);
    return editor.row(
        feature,
        FormRow.Kind.CHOICE,
        value,
        Stream.concat(
                Stream.of("").filter(any -> !usual && editor.isOptional(feature)), words.stream())
            .toList(),
        setter);
  }

  private FormRow ofPart(EReference reference) {
    if (reference == MGolfPackage.Literals.ILLUSTRATED__ART) {
      return ofFile(
          reference,
          ((MIllustrated) editor.part()).getArt(),
          List.of(AttachmentKind.PICTURE, AttachmentKind.MODEL));
    }
    return WordChoice.of(reference.getEType())
        .map(
            kinds ->
                editor.row(
                    reference,
                    FormRow.Kind.CHOICE,
                    editor.textOf(reference),
                    kinds.words(),
                    kind ->
                        toKind(editor.set(reference, kind), reference.getEReferenceType(), kind)))
        .orElseGet(
            () ->
                editor.row(
                    reference,
                    FormRow.Kind.TEXT,
                    editor.textOf(reference).replaceAll("\\s+", " "),
                    List.of(),
                    typed ->
                        editor.edit(
                            reference,
                            reference.getEType() == MGolfPackage.Literals.POSITION
                                ? typed.strip()
                                : String.join(
                                    ", ", typed.replace(',', ' ').strip().split("\\s+")))));
  }

  /** The kind of a part that its first word names. */
  FormRow kindOf(EObject part, EClass family) {
    return new FormRow(
        editor.path() + "kind",
        FormRow.Kind.CHOICE,
        "Kind",
        "",
        PartEditor.meaningOf(part.eClass()),
        NodeSpans.kind(part),
        "",
        WordChoice.of(family).orElseThrow().words(),
        kind ->
            toKind(
                editor
                    .set(MGolfPackage.Literals.FEATURE__STYLE, "")
                    .replace(NodeSpans.head(part), kind),
                family,
                kind));
  }

  /** The dials that only the old kind has go with it. */
  private FileEdit toKind(TextRewrite rewrite, EClass family, String word) throws ValueRefused {
    EClass kind = ModelKinds.named(family, word).orElseThrow();
    MElement owner = (MElement) editor.part();
    WrittenDial.all(owner).stream()
        .filter(
            dial ->
                NumberField.dialOf(kind, dial.name()).isEmpty()
                    && (family.isInstance(owner)
                        || NumberField.dialOf(owner.eClass(), dial.name()).isEmpty()))
        .forEach(dial -> rewrite.remove(dial.clause()));
    return editor.edit("Change kind", rewrite);
  }

  /** A file from outside the project is copied into its art. */
  private FormRow ofFile(EStructuralFeature feature, MAttachment now, List<AttachmentKind> media) {
    List<String> endings = media.stream().flatMap(medium -> medium.endings().stream()).toList();
    return editor.row(
        feature,
        FormRow.Kind.FILE,
        now == null ? "" : ModelQueries.text(now.getPath()),
        endings,
        typed -> {
          if (typed.isBlank()) {
            return editor.edit(feature, "");
          }
          AttachmentKind medium =
              media.stream()
                  .filter(each -> each.holds(typed.strip()))
                  .findFirst()
                  .orElseThrow(
                      () ->
                          new ValueRefused(
                              "Choose a " + MessagePhrases.list(endings, "or") + " file"));
          Path given =
              editor
                  .file()
                  .source()
                  .resolve(typed.strip())
                  .filter(Files::isRegularFile)
                  .orElseThrow(
                      () -> new ValueRefused("There is no file " + MessagePhrases.quote(typed)));
          Optional<FileCopy> copy =
              Optional.of(given)
                  .filter(any -> !ArtPaths.isInside(given, editor.file()))
                  .map(any -> ArtPaths.copyOf(given, editor.file()));
          String path =
              LiteralSyntax.quoted(
                  editor.file().relativePathTo(copy.map(FileCopy::to).orElse(given)));
          FileEdit edit =
              editor.edit(
                  feature, medium == AttachmentKind.SOUND ? path : medium.keyword() + " " + path);
          return new FileEdit(
              edit.label(),
              edit.file(),
              edit.version(),
              edit.replacements(),
              copy.stream().toList());
        });
  }
}
