package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.DeclarationForm;
import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.FileEditor;
import dev.puttsmith.dsl.FileMove;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.dsl.edit.ListEdits;
import dev.puttsmith.dsl.edit.SupportingDeclarationWriter;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.forms.FormBuilder;
import dev.puttsmith.dsl.rules.NameReference;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Preset;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MHolePlacement;
import dev.puttsmith.model.golf.MTitledDeclaration;
import dev.puttsmith.model.golf.MUse;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes a snapshot's edits from its model. */
record SnapshotEditor(FileSnapshot snapshot, ProjectNames names) implements FileEditor {
  @Override
  public Optional<DeclarationForm> formAt(int offset) {
    return file().declarations(MDeclaration.class).stream()
        .filter(each -> NodeSpans.span(each).touches(offset))
        .findFirst()
        .filter(file()::isIntact)
        .map(declaration -> new FormBuilder(file(), names).of(declaration));
  }

  @Override
  public String freeName(String stem) {
    return freeName(stem, List.of());
  }

  private String freeName(String stem, Collection<String> alsoTaken) {
    Set<String> taken = new HashSet<>(names.namesFor(file(), MGolfPackage.Literals.DECLARATION));
    taken.addAll(alsoTaken);
    String bare = taken.contains(stem) ? stem.replaceFirst("\\d+$", "") : stem;
    return Stream.concat(
            Stream.of(stem), Stream.iterate(2, next -> next + 1).map(next -> bare + next))
        .filter(name -> !taken.contains(name))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public FileEdit declare(String label, String text) {
    return snapshot.model().edit(label, new TextRewrite(file()).append(text));
  }

  @Override
  public FileEdit declare(Preset preset) {
    return declare("Save as preset", SupportingDeclarationWriter.of(preset, snapshot.file()));
  }

  @Override
  public FileEdit withoutReferencesTo(Path gone) {
    GolfResource file = file();
    TextRewrite rewrite = new TextRewrite(file);
    Predicate<MHole> goes =
        hole ->
            ModelQueries.linked(hole)
                .filter(found -> GolfResource.of(found).file().startsWith(gone))
                .isPresent();
    ModelQueries.all(file.root().getStatements(), MUse.class).stream()
        .filter(file::isIntact)
        .filter(
            use ->
                file.source()
                    .resolve(use.getPath())
                    .filter(used -> used.startsWith(gone))
                    .isPresent())
        .forEach(rewrite::remove);
    for (MCourse course : file.declarations(MCourse.class)) {
      ListEdits.removeAll(
          rewrite,
          course.getEntries().stream().filter(entry -> goes.test(entry.getHole())).toList());
      ModelQueries.within(course, MHolePlacement.class).stream()
          .filter(berth -> goes.test(berth.getHole()))
          .forEach(rewrite::remove);
    }
    return snapshot.model().edit("Delete " + gone.getFileName(), rewrite);
  }

  @Override
  public FileEdit duplicate(HoleSource hole, String name) {
    MDeclaration original = snapshot.model().declarationAt(hole.span(), MDeclaration.class);
    String text = edited(rename(new TextRewrite(file()), original, name));
    String copy =
        text.substring(
            hole.span().offset(), hole.span().end() + text.length() - snapshot.text().length());
    return declare("Duplicate " + original.getName(), copy.replace("\r\n", "\n") + "\n");
  }

  @Override
  public Copy copyFor(Path target) throws RenameRefused {
    GolfResource file = file();
    TextRewrite rewrite = new TextRewrite(file);
    Map<MDeclaration, String> renamed = new LinkedHashMap<>();
    Map<String, String> holes = new LinkedHashMap<>();
    for (MDeclaration each :
        target.startsWith(snapshot.projectFolder())
            ? file.declarations(MDeclaration.class)
            : List.<MDeclaration>of()) {
      renamed.put(each, freeName(each.getName(), renamed.values()));
      rename(rewrite, each, renamed.get(each));
      if (each instanceof MHole) {
        holes.put(each.getName(), renamed.get(each));
      }
    }
    for (NameReference reference : NameReference.in(file.root())) {
      reference
          .target()
          .map(renamed::get)
          .ifPresent(
              name ->
                  rewrite.replace(NodeSpans.span(reference.holder(), reference.feature()), name));
    }
    String text = edited(rewrite);
    return new Copy(
        new FileMove(snapshot.file(), target).follow(snapshot.file(), text).appliedTo(text), holes);
  }

  /** Its title takes the number of its new name. */
  private static TextRewrite rename(TextRewrite rewrite, MDeclaration declaration, String name) {
    if (declaration instanceof MTitledDeclaration titled && titled.getTitle() != null) {
      String title =
          titled.getTitle().replaceFirst(" \\d+$", "") + " " + name.replaceFirst(".*\\D", "");
      rewrite.replace(
          NodeSpans.span(titled, MGolfPackage.Literals.TITLED_DECLARATION__TITLE),
          LiteralSyntax.quoted(title.strip()));
    }
    return rewrite.replace(NodeSpans.name(declaration), name);
  }

  private String edited(TextRewrite rewrite) {
    return snapshot.model().edit("", rewrite).appliedTo(snapshot.text());
  }

  private GolfResource file() {
    return snapshot.model().resource();
  }
}
