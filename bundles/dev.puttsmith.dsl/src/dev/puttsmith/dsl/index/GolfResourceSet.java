package dev.puttsmith.dsl.index;

import com.google.inject.Inject;
import com.google.inject.Provider;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfResource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.resource.IResourceDescription;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.resource.impl.ResourceDescriptionsData;

/**
 * The resources of one project, with Xtext's index of them. A resource is loaded when it is needed
 * and is never linked twice: when its text or its scope changes, the set lets it go, and whoever
 * still holds it has a consistent view of the past.
 */
public class GolfResourceSet extends XtextResourceSet {
  public static final URI BUILT_IN = URI.createURI("golf:/built-in.golf");

  /** In model objects, each of which takes some hundred bytes with its nodes. */
  private static final int BUDGET = 40_000;

  @Inject private Provider<GolfResource> newResource;
  @Inject private IResourceDescription.Manager describer;

  private final ResourceDescriptionsData descriptions = new ResourceDescriptionsData(List.of());
  private final Map<Path, FileDescription> described = new HashMap<>();
  private final Map<Path, GolfResource> loaded = new HashMap<>();
  private final DeclarationCompiler compiler = new DeclarationCompiler(this);
  private SourceStore store = new SourceStore(Optional.empty());
  private Optional<Path> folder = Optional.empty();
  private ProjectIndex index;
  private int weight;

  /** Without a root, as tests have it. Its files are those that are loaded into it. */
  public GolfResourceSet() {
    ResourceDescriptionsData.ResourceSetAdapter.installResourceDescriptionsData(this, descriptions);
  }

  public static GolfResourceSet over(SourceStore store) {
    GolfResourceSet set = GolfLanguage.injector().getInstance(GolfResourceSet.class);
    set.store = store;
    return set;
  }

  /** Parses and links a file again, apart from its project, from the texts that it saw then. */
  public static GolfResource restore(List<SourceFile> visible, Path projectFolder) {
    GolfResourceSet set = GolfLanguage.injector().getInstance(GolfResourceSet.class);
    set.folder = Optional.of(projectFolder);
    visible.forEach(set.store::put);
    return set.resourceOf(set.describe(visible.get(0))).link();
  }

  /** How the files depend on each other now. A change to any of them gives a new one. */
  public ProjectIndex index() {
    followStore();
    if (index == null) {
      index = new ProjectIndex(this, store, descriptions, folder);
      compiler.release();
      // A resource that refers to a stale one is stale too.
      List<GolfResource> stale;
      do {
        stale = List.copyOf(loaded.values()).stream().filter(GolfResource::isStale).toList();
        stale.forEach(this::unload);
      } while (!stale.isEmpty());
    }
    return index;
  }

  public DeclarationCompiler compiler() {
    return compiler;
  }

  public FileDescription describe(Path file) throws IOException {
    return describe(store.source(file));
  }

  /** Parses a text that is not yet in the index. */
  public FileDescription describe(SourceFile source) {
    followStore();
    FileDescription known = described.get(source.path());
    if (known != null) {
      return known;
    }
    boolean held = loaded.containsKey(source.path());
    GolfResource resource = held ? loaded.get(source.path()) : load(source);
    FileDescription description = (FileDescription) describer.getResourceDescription(resource);
    described.put(source.path(), description);
    descriptions.addDescription(description.getURI(), description);
    compiler.cache().retain(description);
    if (!held && weight > BUDGET && !source.isEdited()) {
      unload(resource);
    }
    return description;
  }

  /** Whether it describes the text that its file has now. */
  public boolean isCurrent(FileDescription file) {
    return described.get(file.path()) == file;
  }

  public GolfResource resourceOf(FileDescription file) {
    index();
    GolfResource known = loaded.get(file.path());
    return known != null ? known : load(file.getURI(), file.source());
  }

  /**
   * If that file has to be loaded and the set is full, unloads all that it does not see. Call it
   * only while no part of a model is in use.
   */
  public void makeRoomFor(FileDescription file) {
    VisibleFiles visible = index().visibleFrom(file);
    if (weight > BUDGET && !loaded.containsKey(file.path())) {
      Set<Path> kept =
          visible.files().stream().map(FileDescription::path).collect(Collectors.toSet());
      for (GolfResource resource : List.copyOf(loaded.values())) {
        if (!kept.contains(resource.file())) {
          unload(resource);
          if (!resource.source().isEdited()) {
            resource.reference().clear();
          }
        }
      }
      compiler.release();
    }
  }

  /** Takes in a resource that someone else loads into this set, with the text that it was given. */
  public SourceFile adopt(GolfResource resource, String text) {
    Path path = store.pathOf(Path.of(resource.getURI().toFileString()));
    SourceFile source = new SourceFile(path, text, 0);
    store.put(source);
    followStore();
    loaded.put(path, resource);
    return source;
  }

  /** Parses a text, and leaves it out of the index until something asks for that. */
  public GolfResource load(SourceFile source) {
    return load(URI.createFileURI(source.path().toString()), source);
  }

  public GolfResource load(URI uri, SourceFile source) {
    GolfResource resource = newResource.get();
    resource.setURI(uri);
    getResources().add(resource);
    resource.parse(source);
    loaded.put(source.path(), resource);
    weight += resource.size();
    return resource;
  }

  /** Other threads get here from references that failed to link, and must touch nothing. */
  @Override
  public EObject getEObject(URI uri, boolean loadOnDemand) {
    return uri.equals(GolfResource.NOWHERE) ? null : super.getEObject(uri, loadOnDemand);
  }

  @Override
  protected Resource delegatedGetResource(URI uri, boolean loadOnDemand) {
    if (uri.equals(BUILT_IN)) {
      return GolfLanguage.builtIn();
    }
    return loadOnDemand && descriptions.getResourceDescription(uri) instanceof FileDescription file
        ? resourceOf(file)
        : super.delegatedGetResource(uri, loadOnDemand);
  }

  private void followStore() {
    if (store.hasChanged()) {
      index = null;
      store.takeChanged().forEach(this::discard);
    }
  }

  private void discard(Path path) {
    if (!store.isGiven(path) && Files.notExists(path)) {
      compiler.cache().remove(path);
    }
    Optional.ofNullable(described.remove(path))
        .ifPresent(old -> descriptions.removeDescription(old.getURI()));
    Optional.ofNullable(loaded.get(path)).ifPresent(this::unload);
  }

  /** Not {@link Resource#unload}, which would take the model from those who still read it. */
  private void unload(GolfResource resource) {
    loaded.remove(resource.file());
    weight -= resource.size();
    getResources().remove(resource);
  }
}
