package dev.puttsmith.acceptance.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.acceptance.ReleaseArchives;
import dev.puttsmith.acceptance.Terminal;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packages that no test can start on their own platform. */
@Tag("full")
class PackageTest {
  @TempDir Path folder;

  private String run(String lines) {
    return Terminal.in(folder)
        .run("set -e; dist='" + ReleaseArchives.folder() + "'\n" + lines)
        .fine()
        .out();
  }

  @ParameterizedTest
  @ValueSource(strings = {"aarch64", "x86_64"})
  void eachMacHasAnApplicationWithItsOwnWidgetsWhoseCommandsRun(String processor) {
    String out =
        run(
            """
        tar -xzf "$dist"/*-macos-%s.tar.gz --strip-components 1
        cd Puttsmith.app/Contents
        /usr/bin/python3 -c 'import plistlib; it = plistlib.load(open("Info.plist", "rb")); print("MacOS/" + it["CFBundleExecutable"], "Resources/" + it["CFBundleIconFile"])' | xargs ls
        MacOS/puttsmith check --no-par ../../examples/impossible 2>&1
        ls Resources/product/plugins ../../licences/
        """
                .formatted(processor));

    assertThat(out)
        .contains("Checked 10 holes", "Apache-2.0.txt", "swt.cocoa.macosx." + processor + "_");
  }

  @Test
  void otherToolsCanBuildOnTheModelAndTheLanguage() {
    String out =
        run(
            """
        unzip -q "$dist"/*-p2.zip
        unzip -p features/dev.puttsmith.model.feature_* feature.xml
        unzip -p features/dev.puttsmith.language.feature_* feature.xml
        unzip -Z1 plugins/dev.puttsmith.model_*; unzip -Z1 plugins/dev.puttsmith.dsl_*
        unzip -p plugins/dev.puttsmith.model_* plugin.xml
        """);
    String registered = out.replaceFirst("(?s).* class=\"([^\"]+)\".*", "$1");

    assertThat(out)
        .contains(
            "id=\"dev.puttsmith.model\"",
            "id=\"dev.puttsmith.dsl\"",
            "model/golf.ecore\n",
            "model/golf.genmodel\n",
            "/Golf.xtext\n",
            registered.replace('.', '/') + ".class\n");
  }

  @Test
  void theExtensionHasAllThatItLoads() {
    String out =
        run(
            """
        unzip -q "$dist"/*.vsix; cd extension
        node -p 'const { main, icon, contributes } = require("./package.json"); [main, icon, contributes.languages[0].configuration, contributes.grammars[0].path].join(" ")' | xargs ls
        npm ls --omit=dev --all
        """);

    assertThat(out).contains("src/extension.js", "vscode-languageclient@");
  }
}
