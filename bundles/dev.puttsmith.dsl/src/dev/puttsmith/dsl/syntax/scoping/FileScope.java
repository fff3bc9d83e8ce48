package dev.puttsmith.dsl.syntax.scoping;

import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.model.golf.MDeclaration;
import java.util.List;
import java.util.function.Function;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.xtext.naming.QualifiedName;
import org.eclipse.xtext.resource.EObjectDescription;
import org.eclipse.xtext.resource.IEObjectDescription;
import org.eclipse.xtext.scoping.IScope;
import org.eclipse.xtext.scoping.impl.AbstractScope;

/** The declarations of one kind in some files. Linking finds a name without listing them all. */
final class FileScope extends AbstractScope {
  private final List<GolfResource> files;
  private final EClass kind;

  FileScope(IScope outer, List<GolfResource> files, EClass kind) {
    super(outer, false);
    this.files = files;
    this.kind = kind;
  }

  @Override
  protected Iterable<IEObjectDescription> getAllLocalElements() {
    return describe(file -> file.declarations(MDeclaration.class));
  }

  @Override
  protected Iterable<IEObjectDescription> getLocalElementsByName(QualifiedName name) {
    return describe(file -> file.named(kind, name.toString()));
  }

  private List<IEObjectDescription> describe(Function<GolfResource, List<MDeclaration>> found) {
    return files.stream()
        .flatMap(file -> found.apply(file).stream())
        .filter(kind::isInstance)
        .map(each -> EObjectDescription.create(QualifiedName.create(each.getName()), each))
        .toList();
  }
}
