package dev.puttsmith.dsl.syntax;

import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.GolfFile;
import dev.puttsmith.model.golf.Statement;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.linking.lazy.LazyLinkingResource;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.util.LazyStringInputStream;

/**
 * One text of one file. A new text gets a new resource, so the nodes of this one never change; only
 * its links do, when the files that it sees change.
 */
public class GolfResource extends LazyLinkingResource {
  private Path file;
  private String text;
  private List<GolfResource> seen = List.of();
  private boolean linksFollowed;

  /** The resource that holds a part of a model. */
  public static GolfResource of(EObject part) {
    return (GolfResource) part.eResource();
  }

  void read(Path path, String content) {
    file = path;
    text = content;
    setURI(URI.createFileURI(path.toAbsolutePath().toString()));
    // Links find other files through the scope. A set of its own lets this text outlive the next.
    new XtextResourceSet().getResources().add(this);
    try {
      load(new LazyStringInputStream(content, "UTF-8"), Map.of(OPTION_ENCODING, "UTF-8"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Path file() {
    return file;
  }

  public String text() {
    return text;
  }

  public GolfFile root() {
    return (GolfFile) getParseResult().getRootASTElement();
  }

  /** The declarations of one kind, without any whose name the parser could not read. */
  public <T extends Declaration> List<T> declarations(Class<T> kind) {
    return Clauses.all(root().getStatements(), kind).stream()
        .filter(declaration -> declaration.getName() != null)
        .toList();
  }

  /** The other files whose names are visible in this one, nearest first. */
  public List<GolfResource> seen() {
    return seen;
  }

  /** Makes the names of these files visible, and of no others. */
  public void see(List<GolfResource> others) {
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

  /** Whether the parser read the whole statement as it was meant, so that it can be judged. */
  public boolean isIntact(Statement statement) {
    if (!getParseResult().hasSyntaxErrors()) {
      return true;
    }
    ICompositeNode node = NodeModelUtils.getNode(statement);
    if (statement instanceof Declaration && Nodes.keyword(statement, "}").isEmpty()) {
      return false;
    }
    for (INode part : node.getAsTreeIterable()) {
      if (part.getSyntaxErrorMessage() != null) {
        return false;
      }
    }
    return true;
  }
}
