# shellcheck shell=bash
# Opens the workbench. Equinox writes to a folder in the user's cache, never into the product.

options=(-Dputtsmith.home="$PUTTSMITH_HOME" -Dputtsmith.open="${1:-}")
case $OSTYPE in
  darwin*) options+=(-XstartOnFirstThread) ;;
  linux*)
    # SWT's GLCanvas needs GLX, which a Wayland desktop has only through X11.
    export GDK_BACKEND=x11
    options+=(-Dorg.lwjgl.opengl.contextAPI=native)
    ;;
esac

build=$({ echo "$PUTTSMITH_PRODUCT"; cat "$PUTTSMITH_PRODUCT"/configuration/*/bundles.info; } | cksum | cut -d' ' -f1)
exec "$java" "${options[@]}" -jar "$PUTTSMITH_PRODUCT"/plugins/org.eclipse.equinox.launcher_*.jar \
  -configuration "$cache/equinox/$build" -data "$cache/equinox/$build/data" -consoleLog
