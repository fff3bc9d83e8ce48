package dev.puttsmith.dsl.syntax;

import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import com.google.common.io.CharStreams;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.ModelFile;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.index.FileDescription;
import dev.puttsmith.dsl.index.GolfResourceSet;
import dev.puttsmith.dsl.index.ProjectIndex;
import dev.puttsmith.dsl.index.SourceFile;
import dev.puttsmith.dsl.index.VisibleFiles;
import dev.puttsmith.dsl.syntax.errors.SyntaxErrorReporter;
import dev.puttsmith.dsl.syntax.scoping.UnknownNameMessages;
import dev.puttsmith.dsl.syntax.validation.FaultDiagnostic;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MFormat;
import dev.puttsmith.model.golf.MGolfFile;
import dev.puttsmith.model.golf.MStatement;
import dev.puttsmith.model.golf.MUse;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.ref.Reference;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.InternalEObject;
import org.eclipse.xtext.linking.lazy.LazyLinkingResource;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.util.LazyStringInputStream;
import org.eclipse.xtext.util.Triple;

/**
 * One text of one file. A new text or a new scope gets a new resource, so neither the nodes of this
 * one nor its links ever change.
 */
public class GolfResource extends LazyLinkingResource implements ModelFile {
  /** Where a reference leads once it has failed to link. */
  public static final URI NOWHERE = URI.createURI("golf:/nowhere#/");

  private final Reference<GolfResource> reference = new SoftReference<>(this);
  private final NavigableSet<Integer> parseErrors = new TreeSet<>();
  private final Set<Integer> strayClauses = new HashSet<>();
  private final Map<Class<?>, List<?>> byKind = new ConcurrentHashMap<>();
  private final NavigableMap<Integer, SourceFault> linkingErrors = new TreeMap<>();
  private SourceFile source;
  private String text;
  private int size;
  private Map<String, List<MDeclaration>> byName;
  private List<SourceFault> syntaxErrors;

  // What follows is asked of the index when it is first needed, and at the latest by link().
  private VisibleFiles scope;
  private List<GolfResource> visibleFiles;
  private Path projectFolder;
  private boolean resolved;
  private boolean linked;
  private boolean hasDeadLinks;
  private boolean askedProjectWide;

  /** The resource that holds a part of a model. */
  public static GolfResource of(EObject part) {
    return (GolfResource) part.eResource();
  }

  public void parse(SourceFile given) {
    try {
      load(InputStream.nullInputStream(), Map.of(SourceFile.class, given));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  protected void doLoad(InputStream input, Map<?, ?> options) throws IOException {
    source =
        options != null && options.get(SourceFile.class) instanceof SourceFile given
            ? given
            : project().adopt(this, CharStreams.toString(createReader(input)));
    // A refused file reads as blank, so that offsets into it stay good.
    text = source.isRefused() ? " ".repeat(source.text().length()) : source.text();
    super.doLoad(new LazyStringInputStream(text, "UTF-8"), options);
  }

  /** In place of ANTLR's messages, one for each mistake, in the words of the language. */
  @Override
  protected void addSyntaxErrors() {
    ParseError.in(this).forEach(parseError -> parseErrors.add(parseError.offset()));
    if (!parseErrors.isEmpty()) {
      for (StrayClause stray : StrayClause.in(Lexeme.in(text).toList(), text)) {
        parseErrors.add(stray.brace().span().offset());
        strayClauses.add(stray.clause().span().offset());
      }
    }
    byName =
        declarations(MDeclaration.class).stream()
            .collect(Collectors.groupingBy(MDeclaration::getName));
    size = Iterators.size(getAllContents());
    syntaxErrors = source.isRefused() ? source.refusals() : SyntaxErrorReporter.in(this);
    syntaxErrors.forEach(fault -> getErrors().add(new FaultDiagnostic.Syntax(root(), fault)));
  }

  /** Only while it is loaded, and on the thread that holds the project. */
  public GolfResourceSet project() {
    return (GolfResourceSet) getResourceSet();
  }

  public SourceFile source() {
    return source;
  }

  @Override
  public Path file() {
    return source.path();
  }

  public String text() {
    return text;
  }

  public LineIndex lines() {
    return source.lines();
  }

  /** The number of objects in its model. */
  public int size() {
    return size;
  }

  /** Holds it for as long as memory is plentiful. */
  public Reference<GolfResource> reference() {
    return reference;
  }

  public List<SourceFault> syntaxErrors() {
    return syntaxErrors;
  }

  /** By their offsets, for the references that have been followed so far. */
  public NavigableMap<Integer, SourceFault> linkingErrors() {
    return Collections.unmodifiableNavigableMap(linkingErrors);
  }

  /** The path of another file as a {@code use} in this one would give it. */
  public String relativePathTo(Path other) {
    return LiteralSyntax.relativePath(file(), other);
  }

  public MGolfFile root() {
    return (MGolfFile) getParseResult().getRootASTElement();
  }

  /**
   * The declarations of one kind, without any that is nameless or is really a {@link StrayClause}.
   */
  public <T extends MDeclaration> List<T> declarations(Class<T> kind) {
    return ModelQueries.all(byKind.computeIfAbsent(kind, key -> search(kind)), kind);
  }

  private <T extends MDeclaration> List<T> search(Class<T> kind) {
    return ModelQueries.all(root().getStatements(), kind).stream()
        .filter(declaration -> declaration.getName() != null)
        .filter(
            declaration ->
                strayClauses.isEmpty()
                    || !strayClauses.contains(NodeSpans.span(declaration).offset()))
        .toList();
  }

  /** This file's declarations of one kind and name; more than one is a mistake. */
  public List<MDeclaration> named(EClass kind, String name) {
    return byName.getOrDefault(name, List.of()).stream().filter(kind::isInstance).toList();
  }

  /** Whether the parser read the whole statement as it was meant, so that it can be judged. */
  public boolean isIntact(MStatement statement) {
    if (parseErrors.isEmpty()) {
      return true;
    }
    // A statement that stops short trips the parser only on the first token after it.
    Span span = NodeSpans.span(statement);
    Integer next = parseErrors.higher(span.offset());
    return (next == null || next >= span.end()) && isFinished(statement);
  }

  private static boolean isFinished(MStatement statement) {
    if (statement instanceof MFormat format) {
      return format.isSetVersion();
    }
    return statement instanceof MUse use
        ? use.getPath() != null
        : NodeSpans.keyword(statement, "}").isPresent();
  }

  public FileDescription description() {
    return scope().files().get(0);
  }

  /** The index's entries for this file and for those that it uses. */
  public VisibleFiles scope() {
    if (scope == null) {
      scope = project().index().visibleFrom(project().describe(source));
      visibleFiles = scope.used().stream().map(project()::resourceOf).toList();
    }
    return scope;
  }

  /** The other files whose names are visible in this one, nearest first. */
  public List<GolfResource> visibleFiles() {
    scope();
    return visibleFiles;
  }

  @Override
  public Path projectFolder() {
    if (projectFolder == null) {
      projectFolder = project().index().projectFolder(description());
    }
    return projectFolder;
  }

  @Override
  public <T extends MDeclaration> Stream<T> inScope(Class<T> kind) {
    return Stream.concat(Stream.of(this), visibleFiles().stream())
        .flatMap(each -> each.declarations(kind).stream());
  }

  public boolean hasInScope(EClass kind, String name) {
    return scope().has(kind, name);
  }

  /** The stem itself, or with the least number after it, as a name that is not yet in scope. */
  public String freeName(EClass kind, String stem) {
    return scope().freeName(kind, stem);
  }

  /**
   * Resolves all that this file and those in its scope could ask of their project. From then on any
   * thread may read them, whatever becomes of the project.
   */
  public GolfResource link() {
    if (!linked) {
      for (GolfResource each : Iterables.concat(List.of(this), visibleFiles())) {
        each.resolveLazyCrossReferences(CancelIndicator.NullImpl);
        each.projectFolder();
      }
      linked = true;
    }
    return this;
  }

  @Override
  public void resolveLazyCrossReferences(CancelIndicator monitor) {
    if (!resolved) {
      for (EObject part : (Iterable<EObject>) this::getAllContents) {
        operationCanceledManager.checkCanceled(monitor);
        for (EObject target : part.eCrossReferences()) {
          if (target.eIsProxy()) {
            ((InternalEObject) target).eSetProxyURI(NOWHERE);
          }
        }
      }
      resolved = true;
    }
  }

  /** Notes that what was found in it depends on files that neither it nor its users see. */
  public void noteProjectWideQuestion() {
    askedProjectWide = true;
  }

  public boolean hasAskedProjectWide() {
    return askedProjectWide;
  }

  /** Whether what it has learnt from the index may be untrue after a change to the project. */
  public boolean isStale() {
    if (scope == null) {
      return false;
    }
    ProjectIndex index = project().index();
    return hasDeadLinks
        || !scope.isLike(index.visibleFrom(description()))
        || projectFolder != null && !projectFolder.equals(index.projectFolder(description()))
        || visibleFiles.stream().anyMatch(used -> used.getResourceSet() == null);
  }

  /** Xtext's own compares each diagnostic with all before it, which a huge file cannot afford. */
  @Override
  protected void createAndAddDiagnostic(Triple<EObject, EReference, INode> link) {
    hasDeadLinks = true;
    if (createDiagnosticMessage(link) instanceof UnknownNameMessages.Message message) {
      linkingErrors.put(message.fault().span().offset(), message.fault());
      getErrors().add(new FaultDiagnostic.Linking(link.getThird(), message.fault()));
    }
  }

  /** A reference is linked once, so one that succeeds has no diagnostic to take back. */
  @Override
  protected void removeDiagnostic(Triple<EObject, EReference, INode> link) {}
}
