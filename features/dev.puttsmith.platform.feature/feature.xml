<?xml version="1.0" encoding="UTF-8"?>
<feature id="dev.puttsmith.platform.feature" label="Puttsmith Platform" version="0.1.0.qualifier">
  <description>What the workbench needs at run time though no manifest asks for it.</description>
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.event" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.launcher" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator" version="0.0.0"/>
  <plugin id="org.eclipse.swt.svg" version="0.0.0"/>
  <plugin id="org.eclipse.e4.ui.workbench.addons.swt" version="0.0.0"/>
  <plugin id="org.eclipse.e4.core.di.extensions.supplier" version="0.0.0"/>
  <plugin id="org.lwjgl.opengl" version="0.0.0"/>
  <plugin id="org.eclipse.swt.gtk.linux.x86_64" os="linux" ws="gtk" arch="x86_64" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl.natives-linux" os="linux" ws="gtk" arch="x86_64" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl-opengl.natives-linux" os="linux" ws="gtk" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.win32.win32.x86_64" os="win32" ws="win32" arch="x86_64" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl.natives-windows" os="win32" ws="win32" arch="x86_64" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl-opengl.natives-windows" os="win32" ws="win32" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.aarch64" os="macosx" ws="cocoa" arch="aarch64" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl.natives-macos-arm64" os="macosx" ws="cocoa" arch="aarch64" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl-opengl.natives-macos-arm64" os="macosx" ws="cocoa" arch="aarch64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.x86_64" os="macosx" ws="cocoa" arch="x86_64" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl.natives-macos" os="macosx" ws="cocoa" arch="x86_64" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl-opengl.natives-macos" os="macosx" ws="cocoa" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.gtk.linux.aarch64" os="linux" ws="gtk" arch="aarch64" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl.natives-linux-arm64" os="linux" ws="gtk" arch="aarch64" version="0.0.0"/>
  <plugin id="org.lwjgl.lwjgl-opengl.natives-linux-arm64" os="linux" ws="gtk" arch="aarch64" version="0.0.0"/>
</feature>
