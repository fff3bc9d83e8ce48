package dev.puttsmith.dsl.index;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.xtext.resource.IResourceDescription;
import org.eclipse.xtext.resource.impl.AbstractContainer;

/** The container in which a file's names are looked up: that file, then those that it uses. */
public final class VisibleFiles extends AbstractContainer {
  private final List<FileDescription> files;
  private final List<String> failures;
  private final boolean damaged;

  VisibleFiles(List<FileDescription> files, List<String> failures) {
    this.files = List.copyOf(files);
    this.failures = List.copyOf(failures);
    damaged = !failures.isEmpty() || files.stream().anyMatch(file -> file.damage().isPresent());
  }

  /** Nearest first. */
  public List<FileDescription> files() {
    return files;
  }

  /** Those that it uses, directly or through others. */
  public List<FileDescription> used() {
    return files.subList(1, files.size());
  }

  /** Why some of what they use cannot be read. */
  List<String> failures() {
    return failures;
  }

  /** Whether any part of them cannot be read. */
  public boolean isDamaged() {
    return damaged;
  }

  public boolean isLike(VisibleFiles other) {
    return files.equals(other.files) && failures.equals(other.failures);
  }

  public boolean has(EClass kind, String name) {
    return files.stream().anyMatch(file -> file.declares(kind, name));
  }

  /** The stem itself, or with the least number after it, as a name that none of them has. */
  public String freeName(EClass kind, String stem) {
    return Stream.iterate(1, next -> next + 1)
        .map(next -> next == 1 ? stem : stem + next)
        .filter(name -> !has(kind, name))
        .findFirst()
        .orElseThrow();
  }

  /** Whether a file that could not be read, or not wholly, may declare this name. */
  public boolean mayHide(String name) {
    return !failures.isEmpty()
        || files.stream()
            .flatMap(file -> file.damage().stream())
            .anyMatch(text -> text.mayDeclare(name));
  }

  @Override
  public Iterable<IResourceDescription> getResourceDescriptions() {
    return Collections.unmodifiableList(files);
  }
}
