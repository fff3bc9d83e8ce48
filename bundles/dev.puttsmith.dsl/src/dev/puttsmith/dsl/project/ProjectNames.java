package dev.puttsmith.dsl.project;

import com.google.common.collect.Streams;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.index.FileDescription;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.game.Preset;
import dev.puttsmith.model.golf.MGolfPackage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.xtext.resource.IResourceDescription;

/** What the project's files declared when one was last read. Any thread may ask, and none waits. */
public final class ProjectNames {
  private volatile List<FileDescription> files = List.of();

  private final Map<Path, List<Preset>> presets = new ConcurrentHashMap<>();

  void remember(Snapshot snapshot) {
    presets.put(snapshot.file(), snapshot.presets());
  }

  /** As the first file that declares it was last read. */
  Optional<Preset> presetNamed(String name) {
    return homeOf(MGolfPackage.Literals.PRESET, name)
        .map(presets::get)
        .flatMap(all -> all.stream().filter(preset -> preset.name().equals(name)).findFirst());
  }

  void follow(List<FileDescription> own) {
    files = own;
  }

  /** The first file that declares a name. */
  public Optional<Path> homeOf(EClass kind, String name) {
    return files.stream()
        .filter(file -> file.declares(kind, name))
        .map(FileDescription::path)
        .findFirst();
  }

  /** Those that a file sees, and then the others. */
  public List<String> namesFor(GolfResource file, EClass kind) {
    return Stream.<IResourceDescription>concat(
            Stream.of(GolfLanguage.builtIn().description()),
            Stream.concat(file.scope().files().stream(), files.stream()))
        .flatMap(each -> Streams.stream(each.getExportedObjectsByType(kind)))
        .map(found -> found.getName().toString())
        .distinct()
        .toList();
  }
}
