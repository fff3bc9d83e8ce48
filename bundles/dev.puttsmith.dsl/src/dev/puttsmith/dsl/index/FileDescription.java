package dev.puttsmith.dsl.index;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.inject.Singleton;
import dev.puttsmith.dsl.compile.ThemeTranslator;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MUse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.InternalEObject;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.naming.QualifiedName;
import org.eclipse.xtext.resource.EObjectDescription;
import org.eclipse.xtext.resource.IEObjectDescription;
import org.eclipse.xtext.resource.IReferenceDescription;
import org.eclipse.xtext.resource.IResourceDescription;
import org.eclipse.xtext.resource.impl.AbstractResourceDescription;
import org.eclipse.xtext.resource.impl.DefaultResourceDescriptionManager;

/**
 * The index's entry for one text: what it declares, uses and lists. It holds no part of the model,
 * and so outlives the resource.
 */
public final class FileDescription extends AbstractResourceDescription {
  /** User data of a course: the names of its holes, set apart by spaces. */
  private static final String HOLES = "holes";

  /** User data of a course: present if it has a syntax error. */
  private static final String BROKEN = "broken";

  private final URI uri;
  private final SourceFile source;
  private final List<IEObjectDescription> exported;
  private final List<String> uses;
  private final List<Path> art;
  private final boolean damaged;
  private final HashCode settings;

  private FileDescription(GolfResource resource) {
    uri = resource.getURI();
    source = resource.source();
    List<MDeclaration> declarations = resource.declarations(MDeclaration.class);
    exported = declarations.stream().map(FileDescription::describe).toList();
    uses =
        ModelQueries.all(resource.root().getStatements(), MUse.class).stream()
            .filter(resource::isIntact)
            .map(MUse::getPath)
            .toList();
    art =
        declarations.stream()
            .flatMap(declaration -> ModelQueries.attachments(declaration).stream())
            .flatMap(attachment -> ThemeTranslator.fileOf(attachment).stream())
            .toList();
    damaged = !resource.syntaxErrors().isEmpty();
    Hasher hasher = Hashing.murmur3_128().newHasher();
    hasher.putUnencodedChars(List.of(source.path(), uses, damaged ? source.text() : "").toString());
    declarations.stream()
        .filter(declaration -> !(declaration instanceof MMappedDeclaration))
        .forEach(declaration -> hasher.putUnencodedChars(NodeSpans.text(declaration)));
    settings = hasher.hash();
  }

  private static IEObjectDescription describe(MDeclaration declaration) {
    InternalEObject proxy = (InternalEObject) EcoreUtil.create(declaration.eClass());
    proxy.eSetProxyURI(EcoreUtil.getURI(declaration));
    Map<String, String> data = Map.of();
    if (declaration instanceof MCourse course) {
      String holes =
          course.getEntries().stream()
              .map(entry -> NodeSpans.text(entry, MGolfPackage.Literals.HOLE_ENTRY__HOLE))
              .distinct()
              .collect(Collectors.joining(" "));
      data =
          GolfResource.of(course).isIntact(course)
              ? Map.of(HOLES, holes)
              : Map.of(HOLES, holes, BROKEN, "");
    }
    return EObjectDescription.create(QualifiedName.create(declaration.getName()), proxy, data);
  }

  static List<String> holesOf(IEObjectDescription course) {
    return List.of(course.getUserData(HOLES).split(" "));
  }

  static boolean isIntact(IEObjectDescription course) {
    return course.getUserData(BROKEN) == null;
  }

  public SourceFile source() {
    return source;
  }

  public Path path() {
    return source.path();
  }

  /** The paths of its {@code use} statements, as written. */
  public List<String> uses() {
    return uses;
  }

  /** The pictures, models and sounds that it names. */
  public List<Path> art() {
    return art;
  }

  /** Present if it has a syntax error, or is not parsed at all. */
  Optional<DamagedText> damage() {
    return damaged ? Optional.of(new DamagedText(source)) : Optional.empty();
  }

  /** A digest of all that it says outside its holes and pieces. */
  HashCode settings() {
    return settings;
  }

  boolean declares(EClass kind) {
    return getExportedObjectsByType(kind).iterator().hasNext();
  }

  public boolean declares(EClass kind, String name) {
    return getExportedObjects(kind, QualifiedName.create(name), false).iterator().hasNext();
  }

  @Override
  protected List<IEObjectDescription> computeExportedObjects() {
    return exported;
  }

  @Override
  public URI getURI() {
    return uri;
  }

  /** Files depend on each other by {@code use}, and not name by name. */
  @Override
  public Iterable<QualifiedName> getImportedNames() {
    return List.of();
  }

  @Override
  public Iterable<IReferenceDescription> getReferenceDescriptions() {
    return List.of();
  }

  /** Describes each resource without linking it. */
  @Singleton
  public static class DescriptionManager extends DefaultResourceDescriptionManager {
    @Override
    public IResourceDescription getResourceDescription(Resource resource) {
      return new FileDescription((GolfResource) resource);
    }
  }
}
