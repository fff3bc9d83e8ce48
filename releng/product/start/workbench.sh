# shellcheck shell=bash
# Opens the workbench. Equinox writes to a folder in the user's cache, never into the product, and
# has no workspace to lock, so any number of workbenches can run side by side.

log=${XDG_STATE_HOME:-$HOME/.local/state}/puttsmith/workbench.log
options=(
  -Dputtsmith.home="$PUTTSMITH_HOME" -Dputtsmith.open="${1:-}"
  -Dosgi.logfile="$log" -Dlog4j.configuration="file:$start/log4j.properties"
  -Dguice_bytecode_gen_option=DISABLED -Dguice_include_stack_traces=OFF
)
# Left alone, Java grows its heap to thrice what a large map needs, and keeps it.
options+=(-XX:GCTimeRatio=1 -XX:MinHeapFreeRatio=10 -XX:MaxHeapFreeRatio=25 -XX:G1PeriodicGCInterval=60000)
# The usual grey of a disabled icon would shine on the dark theme; this one fades.
options+=(-Dorg.eclipse.swt.image.disablement=desaturated)
case $OSTYPE in
  darwin*) options+=(-XstartOnFirstThread) ;;
  linux*)
    # SWT's GLCanvas needs GLX, which a Wayland desktop has only through X11.
    export GDK_BACKEND=x11
    options+=(-Dorg.lwjgl.opengl.contextAPI=native)
    options+=(-Dorg.eclipse.swt.internal.gtk.cssFile="$start/gtk.css")
    # Java reads file names in the locale's encoding, which under "C" is plain ASCII.
    if [[ $(locale charmap 2>/dev/null) != UTF-8 ]]; then
      { export LC_ALL=C.UTF-8; } 2>/dev/null
    fi
    # Without a session bus, SWT and GTK's file dialogs would complain of it at length.
    if [[ -z ${DBUS_SESSION_BUS_ADDRESS:-} && ! -S ${XDG_RUNTIME_DIR:-}/bus ]]; then
      export GSETTINGS_BACKEND=memory
      options+=(-Dorg.eclipse.swt.internal.SessionManagerDBus.disable)
    fi
    ;;
esac

# Each build has a cache of its own. A file BUILD.PID beside it says that a workbench is using it.
equinox=$cache/equinox
build=$({
  echo "$PUTTSMITH_PRODUCT"
  cat "$PUTTSMITH_PRODUCT"/configuration/*/bundles.info "$PUTTSMITH_PRODUCT"/plugins/dev.puttsmith.*.jar
} | cksum | cut -d' ' -f1)
mkdir -p "$equinox" "${log%/*}"
touch "$equinox/$build.$$"
for claim in "$equinox"/*.*; do
  kill -0 "${claim##*.}" 2>/dev/null || rm -f "$claim"
done
for old in "$equinox"/*/; do
  claims=("${old%/}".*)
  [[ -e ${claims[0]} ]] || rm -rf "$old"
done

# Equinox echoes its log to standard output, but messages belong on standard error.
exec "$java" "${options[@]}" -jar "$PUTTSMITH_PRODUCT"/plugins/org.eclipse.equinox.launcher_*.jar \
  -configuration "$equinox/$build" -data @none -consoleLog >&2
