package dev.puttsmith.workbench.help;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.commands.MCommand;
import org.eclipse.e4.ui.model.application.commands.MKeyBinding;
import org.eclipse.e4.ui.model.application.commands.MParameter;
import org.eclipse.e4.ui.model.application.ui.menu.MHandledMenuItem;
import org.eclipse.e4.ui.model.application.ui.menu.MMenu;
import org.eclipse.e4.ui.model.application.ui.menu.MMenuElement;
import org.eclipse.jface.bindings.keys.KeySequence;
import org.eclipse.jface.bindings.keys.ParseException;
import org.eclipse.jface.bindings.keys.SWTKeySupport;

/**
 * Reads the shortcuts from the application model, so that the shortcuts dialog cannot differ from
 * them.
 */
final class BoundShortcuts {
  private BoundShortcuts() {}

  /** In the order of the menus and in their words; then the keys that no menu shows. */
  static List<Shortcut> of(MApplication application) {
    Map<List<Object>, List<MKeyBinding>> unlisted =
        application.getBindingTables().stream()
            .flatMap(table -> table.getBindings().stream())
            .collect(
                Collectors.groupingBy(
                    binding -> call(binding.getCommand(), binding.getParameters()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    List<Shortcut> shortcuts = new ArrayList<>();
    for (MMenuElement menu : application.getChildren().get(0).getMainMenu().getChildren()) {
      for (MHandledMenuItem item : items(menu).toList()) {
        List<MKeyBinding> keys = unlisted.remove(call(item.getCommand(), item.getParameters()));
        if (keys != null) {
          String label =
              Objects.requireNonNullElse(item.getLabel(), item.getCommand().getCommandName());
          shortcuts.add(new Shortcut(plain(menu.getLabel()), plain(label), spelled(keys)));
        }
      }
    }
    for (List<MKeyBinding> keys : unlisted.values()) {
      shortcuts.add(
          new Shortcut("Other", keys.get(0).getCommand().getCommandName(), spelled(keys)));
    }
    return shortcuts;
  }

  static Optional<String> keyOf(MHandledMenuItem item, MApplication application) {
    return application.getBindingTables().stream()
        .flatMap(table -> table.getBindings().stream())
        .filter(
            binding ->
                call(binding.getCommand(), binding.getParameters())
                    .equals(call(item.getCommand(), item.getParameters())))
        .findFirst()
        .map(BoundShortcuts::spelled);
  }

  private static Stream<MHandledMenuItem> items(MMenuElement element) {
    if (element instanceof MMenu menu) {
      return menu.getChildren().stream().flatMap(BoundShortcuts::items);
    }
    return element instanceof MHandledMenuItem item ? Stream.of(item) : Stream.empty();
  }

  private static List<Object> call(MCommand command, List<MParameter> parameters) {
    return List.of(command.getElementId(), parameters.stream().map(MParameter::getValue).toList());
  }

  private static String plain(String label) {
    return label.replaceAll("&|…|\\.{3}", "");
  }

  private static String spelled(List<MKeyBinding> bindings) {
    return bindings.stream()
        .map(BoundShortcuts::spelled)
        .distinct()
        .collect(Collectors.joining(" or "));
  }

  private static String spelled(MKeyBinding binding) {
    try {
      return SWTKeySupport.getKeyFormatterForPlatform()
          .format(KeySequence.getInstance(binding.getKeySequence()));
    } catch (ParseException failure) {
      throw new IllegalStateException("Not a key: " + binding.getKeySequence(), failure);
    }
  }
}
