package dev.puttsmith.dsl.project;

import com.google.common.collect.Lists;
import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.index.FileDescription;
import dev.puttsmith.dsl.index.GolfResourceSet;
import dev.puttsmith.dsl.index.SourceFile;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MDeclaration;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.List;

/**
 * A snapshot's way back to its model, which only edits need. It does not keep the model from being
 * collected, and parses the text again if it has been. It never takes the project's lock.
 */
final class ModelHandle {
  private final List<SourceFile> visible;
  private final Path projectFolder;
  private volatile Reference<GolfResource> model;

  ModelHandle(GolfResource resource) {
    visible = Lists.transform(resource.scope().files(), FileDescription::source);
    projectFolder = resource.projectFolder();
    model = resource.link().reference();
  }

  SourceFile source() {
    return visible.get(0);
  }

  Path projectFolder() {
    return projectFolder;
  }

  GolfResource resource() {
    GolfResource resource = model.get();
    if (resource == null) {
      resource = GolfResourceSet.restore(visible, projectFolder);
      model = resource.reference();
    }
    return resource;
  }

  <T extends MDeclaration> T declarationAt(Span span, Class<T> kind) {
    return resource().declarations(kind).stream()
        .filter(declaration -> NodeSpans.span(declaration).offset() == span.offset())
        .findFirst()
        .orElseThrow();
  }

  FileEdit edit(String label, TextRewrite rewrite) {
    return source().edit(label, rewrite.replacements());
  }
}
