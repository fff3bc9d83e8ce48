package dev.puttsmith.dsl.syntax;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.compile.ModelFile;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MFormat;
import dev.puttsmith.model.golf.MGolfFile;
import dev.puttsmith.model.golf.MStatement;
import dev.puttsmith.model.golf.MUse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.linking.lazy.LazyLinkingResource;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.util.LazyStringInputStream;
import org.eclipse.xtext.util.Triple;

/**
 * One text of one file. A new text gets a new resource, so the nodes of this one never change; only
 * its links do, when the files in its scope change.
 */
public class GolfResource extends LazyLinkingResource implements ModelFile {
  private Path file;
  private String text;
  private volatile Path projectFolder;
  private volatile List<GolfResource> seen = List.of();
  private boolean linksFollowed;
  private LineIndex lines;
  private final NavigableSet<Integer> stumbles = new TreeSet<>();
  private final Set<Integer> spilt = new HashSet<>();
  private Map<String, List<MDeclaration>> byName;
  private final Map<Class<?>, List<?>> byKind = new ConcurrentHashMap<>();

  /** The resource that holds a part of a model. */
  public static GolfResource of(EObject part) {
    return (GolfResource) part.eResource();
  }

  void parse(Path path, String content) {
    file = path;
    projectFolder = path.toAbsolutePath().getParent();
    text = content;
    setURI(URI.createFileURI(path.toAbsolutePath().toString()));
    // Links find other files through the scope. A set of its own lets this text outlive the next.
    new XtextResourceSet().getResources().add(this);
    try {
      load(new LazyStringInputStream(content, "UTF-8"), Map.of(OPTION_ENCODING, "UTF-8"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    lines = new LineIndex(content);
    ParseError.in(this).forEach(parseError -> stumbles.add(parseError.offset()));
    if (!stumbles.isEmpty()) {
      for (StrayClause stray : StrayClause.in(Lexeme.in(content).toList(), content)) {
        stumbles.add(stray.brace().span().offset());
        spilt.add(stray.clause().span().offset());
      }
    }
    byName =
        declarations(MDeclaration.class).stream()
            .collect(Collectors.groupingBy(MDeclaration::getName));
  }

  @Override
  public Path file() {
    return file;
  }

  @Override
  public Path projectFolder() {
    return projectFolder;
  }

  public void setProjectFolder(Path folder) {
    projectFolder = folder;
  }

  public String text() {
    return text;
  }

  public LineIndex lines() {
    return lines;
  }

  /** The path of another file as a {@code use} in this one would give it. */
  public String relativePathTo(Path other) {
    return LiteralSyntax.relativePath(file, other);
  }

  public MGolfFile root() {
    return (MGolfFile) getParseResult().getRootASTElement();
  }

  /**
   * The declarations of one kind, without any that is nameless or is really a {@link StrayClause}.
   */
  public <T extends MDeclaration> List<T> declarations(Class<T> kind) {
    return ClauseFinder.all(byKind.computeIfAbsent(kind, key -> search(kind)), kind);
  }

  private <T extends MDeclaration> List<T> search(Class<T> kind) {
    return ClauseFinder.all(root().getStatements(), kind).stream()
        .filter(declaration -> declaration.getName() != null)
        .filter(
            declaration -> spilt.isEmpty() || !spilt.contains(NodeSpans.span(declaration).offset()))
        .toList();
  }

  /** This file's declarations of one kind and name; more than one is a mistake. */
  public List<MDeclaration> named(EClass kind, String name) {
    List<MDeclaration> namesakes = byName.getOrDefault(name, List.of());
    return namesakes.stream().filter(kind::isInstance).toList();
  }

  @Override
  public <T extends MDeclaration> Stream<T> inScope(Class<T> kind) {
    return Stream.concat(Stream.of(this), seen.stream())
        .flatMap(each -> each.declarations(kind).stream());
  }

  public boolean hasInScope(EClass kind, String name) {
    return Stream.concat(Stream.of(this), seen.stream())
        .anyMatch(each -> !each.named(kind, name).isEmpty());
  }

  /** The stem itself, or with the least number after it, as a name that is not yet in sight. */
  public String freeName(EClass kind, String stem) {
    return Stream.iterate(1, next -> next + 1)
        .map(next -> next == 1 ? stem : stem + next)
        .filter(name -> !hasInScope(kind, name))
        .findFirst()
        .orElseThrow();
  }

  /** The other files whose names are visible in this one, nearest first. */
  public List<GolfResource> visibleFiles() {
    return seen;
  }

  /** Makes the names of these files visible, and of no others. */
  public void setVisibleFiles(List<GolfResource> others) {
    if (!others.equals(seen)) {
      seen = List.copyOf(others);
      if (linksFollowed) {
        getCache().clear(this);
        relink();
      }
    }
  }

  @Override
  public synchronized EObject getEObject(String uriFragment) {
    linksFollowed = true;
    return super.getEObject(uriFragment);
  }

  /** A rule reports unknown names. Xtext would compare each of its own reports with all others. */
  @Override
  protected void createAndAddDiagnostic(Triple<EObject, EReference, INode> link) {}

  /** Whether the parser read the whole statement as it was meant, so that it can be judged. */
  public boolean isIntact(MStatement statement) {
    if (stumbles.isEmpty()) {
      return true;
    }
    // A statement that stops short trips the parser only on the first token after it.
    Span span = NodeSpans.span(statement);
    Integer next = stumbles.higher(span.offset());
    return (next == null || next >= span.end()) && isFinished(statement);
  }

  private static boolean isFinished(MStatement statement) {
    if (statement instanceof MFormat format) {
      return format.getVersion() != null && !NodeSpans.text(format.getVersion()).isEmpty();
    }
    return statement instanceof MUse use
        ? use.getPath() != null
        : NodeSpans.keyword(statement, "}").isPresent();
  }
}
