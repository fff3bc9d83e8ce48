package dev.puttsmith.dsl.index;

import com.google.common.collect.Iterables;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.LineIndex;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MRun;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.naming.QualifiedName;
import org.eclipse.xtext.resource.IEObjectDescription;

/**
 * Keeps each declaration's record and faults from one text of its file to the next. They hold while
 * its own text and its surroundings stay the same, and the text of other holes and pieces is no
 * part of the surroundings of anything but a course or a run.
 */
public final class DeclarationCache {
  /** The ordinal tells namesakes in one file apart. */
  private record Id(EClass kind, String name, int ordinal) {}

  private static final class Entry {
    private List<Object> inputs = List.of();
    private Object record;
    private boolean compiled;

    /** With spans that count from the start of the declaration; null until it is checked. */
    private List<SourceFault> faults;
  }

  private final GolfResourceSet set;
  private final Map<Path, Map<Id, Entry>> entries = new HashMap<>();
  private final Map<MDeclaration, Entry> verified = new HashMap<>();
  private final Map<FileDescription, List<Object>> surroundings = new HashMap<>();

  DeclarationCache(GolfResourceSet set) {
    this.set = set;
  }

  /** A record that comes out equal to the last one is that object again. */
  <T> T compiled(MDeclaration declaration, Class<T> type, Supplier<T> compiler) {
    Entry entry = entryOf(declaration);
    if (!entry.compiled) {
      T fresh = compiler.get();
      entry.record = fresh.equals(entry.record) ? entry.record : fresh;
      entry.compiled = true;
    }
    return type.cast(entry.record);
  }

  /** What was found in it the last time, moved to where it stands now, if that still holds. */
  public Optional<List<SourceFault>> faultsOf(MDeclaration declaration) {
    int offset = NodeSpans.span(declaration).offset();
    return Optional.ofNullable(entryOf(declaration).faults)
        .map(faults -> faults.stream().map(fault -> fault.movedBy(offset)).toList());
  }

  /** Errors are not kept, for their messages and fixes speak of the rest of the project. */
  public void remember(MDeclaration declaration, List<SourceFault> faults) {
    Span span = NodeSpans.span(declaration);
    entryOf(declaration).faults =
        faults.stream().allMatch(fault -> !fault.isError() && fault.liesIn(span))
            ? faults.stream().map(fault -> fault.movedBy(-span.offset())).toList()
            : null;
  }

  /** All that bears on a file's declarations, but for the text of holes and pieces. */
  List<Object> surroundingsOf(FileDescription file) {
    ProjectIndex index = set.index();
    return surroundings.computeIfAbsent(file, key -> surroundings(index, file));
  }

  /** Lets go of the models that it has met. */
  void release() {
    verified.clear();
    surroundings.clear();
  }

  /** Drops what a file no longer declares. */
  void retain(FileDescription file) {
    entries
        .getOrDefault(file.path(), new HashMap<>())
        .keySet()
        .removeIf(id -> !file.declares(id.kind(), id.name()));
  }

  void remove(Path file) {
    entries.remove(file);
  }

  private static List<Object> surroundings(ProjectIndex index, FileDescription file) {
    List<Object> all = new ArrayList<>();
    all.add(index.projectFolder(file));
    all.add(index.settingsSeenFrom(file));
    Set<FileDescription> users = new LinkedHashSet<>(index.users().runFilesOf(file));
    for (IEObjectDescription hole : file.getExportedObjectsByType(MGolfPackage.Literals.HOLE)) {
      index.users().coursesOf(file, hole.getEObjectURI()).forEach(one -> users.add(one.file()));
    }
    users.stream()
        .sorted(Comparator.comparing(FileDescription::path))
        .map(index::settingsSeenFrom)
        .forEach(all::add);
    all.add(file.declares(MGolfPackage.Literals.PIECE) && index.users().mayHidePiecesOrRuns(file));
    // Fixes are written in the manner of their file.
    String text = file.source().text();
    all.add(LineIndex.endingOf(text));
    all.add(text.contains("\n\t"));
    return all;
  }

  private Entry entryOf(MDeclaration declaration) {
    set.index();
    Entry entry = verified.get(declaration);
    if (entry == null) {
      GolfResource file = GolfResource.of(declaration);
      EClass kind = declaration.eClass();
      String name = declaration.getName();
      entry =
          entries
              .computeIfAbsent(file.file(), key -> new HashMap<>())
              .computeIfAbsent(
                  new Id(kind, name, file.named(kind, name).indexOf(declaration)),
                  key -> new Entry());
      List<Object> inputs = inputsOf(declaration, file);
      if (!inputs.equals(entry.inputs)) {
        entry.inputs = inputs;
        entry.compiled = false;
        entry.faults = null;
      }
      verified.put(declaration, entry);
    }
    return entry;
  }

  private List<Object> inputsOf(MDeclaration declaration, GolfResource file) {
    List<Object> inputs = new ArrayList<>();
    Span span = NodeSpans.span(declaration);
    inputs.add(LineIndex.indent(file.text(), span.offset()) + span.of(file.text()));
    inputs.add(surroundingsOf(file.description()));
    QualifiedName name = QualifiedName.create(declaration.getName());
    EClass namespace = ModelQueries.namespace(declaration);
    inputs.add(Iterables.size(file.scope().getExportedObjects(namespace, name, false)));
    inputs.add(file.named(namespace, declaration.getName()).indexOf(declaration));
    if (declaration instanceof MHole) {
      inputs.add(
          set.index().users().namesOfCourses(file.description(), EcoreUtil.getURI(declaration)));
    } else if (declaration instanceof MCourse || declaration instanceof MRun) {
      inputs.add(file.scope().files());
    }
    return inputs;
  }
}
