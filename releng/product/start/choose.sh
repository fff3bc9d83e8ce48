# shellcheck shell=bash
# Tells a call of the workbench from a call of a command.

commands=(new check par suggest calibrate shot format generate balance export import serve lsp completion)

opens_workbench() {
  (($# == 0)) || [[ $# == 1 && -e $1 && " ${commands[*]} help " != *" $1 "* ]]
}

require_display() {
  [[ $OSTYPE != linux* || -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]] && return
  echo "puttsmith: the workbench needs a display, and there is none (DISPLAY is not set)." >&2
  echo "These commands need none: ${commands[*]}. Try 'puttsmith --help'." >&2
  exit 2
}
