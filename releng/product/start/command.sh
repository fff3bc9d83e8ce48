# shellcheck shell=bash
# Runs a command on a flat class path: starting OSGi would take longer than most commands do.

exec "$java" -cp "$PUTTSMITH_PRODUCT/plugins/*" dev.puttsmith.cli.Main "$@"
