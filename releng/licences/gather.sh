# shellcheck shell=bash
# Collects the licences of the libraries in a product. The caller sets $home to the checkout.

# Takes from each jar its own notices. One that has none must be in README.md, or this fails.
gather_licences() {
  local plugins=$1 licences=$2 jar library notices
  mkdir -p "$licences"
  cp "$home"/releng/licences/*.{md,txt} "$licences"
  for jar in "$plugins"/*.jar; do
    library=${jar##*/}
    library=${library%%_[0-9]*}
    [[ $library == org.lwjgl.* ]] && library=org.lwjgl
    [[ $library == dev.puttsmith.* ]] && continue
    notices=$(unzip -Z1 "$jar" | grep -iE '^about(\.html|_files/.*[^/])$|(licen[cs]e|notice)[^/]*$' | grep -v '\.class$') || true
    if [[ -n $notices ]]; then
      # shellcheck disable=SC2086 # One word a file.
      unzip -qoj "$jar" $notices -d "$licences/$library"
    elif ! grep -qF "\`$library\`" "$licences/README.md"; then
      echo "releng/licences/README.md does not give the licence of $library" >&2
      return 1
    fi
  done
  unzip -p "$plugins"/com.google.guava_*.jar META-INF/LICENSE >"$licences/Apache-2.0.txt"
}
