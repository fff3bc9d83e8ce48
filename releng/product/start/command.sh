# shellcheck shell=bash
# Runs a command on a flat class path: starting OSGi would take longer than most commands do.

shopt -s nullglob
plugins=$PUTTSMITH_PRODUCT/plugins
ours=("$plugins"/dev.puttsmith.{cli,dsl,dsl.ide,model,exchange,solver,game,physics,mesh,drawing,render,runtime,web}_*.jar)
libraries=("$plugins"/{picocli,com.github.luben.,aopalliance,jakarta.inject.,com.google.,org.antlr.,org.apache.log4j,de.javagl.,com.fasterxml.,org.joml,org.apache.pdfbox,org.apache.commons.,org.locationtech.}*.jar)
signed=("$plugins"/org.eclipse.{emf.,equinox.common,xtext,xtend.,lsp4j}*.jar)

# The JVM's own messages go to standard output unless told otherwise, and would spoil the results.
options=(
  -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:+UseSerialGC -XX:-UsePerfData
  -Dguice_bytecode_gen_option=DISABLED -Dguice_include_stack_traces=OFF -Dputtsmith.cache="$cache"
)
if [[ -t 2 && ${TERM:-dumb} != dumb ]]; then
  options+=(-Dputtsmith.terminal=true)
fi
# The optimising compiler pays its way only in calls that play many shots, or run for long.
case " $* " in
  ' check '*'--no-par '*) options+=(-XX:TieredStopAtLevel=1) ;;
  ' check '* | ' par '* | ' suggest '* | ' calibrate '* | ' balance '* | ' export '* | ' serve '* | ' lsp '* | ' shot '*'--batch'*) ;;
  *) options+=(-XX:TieredStopAtLevel=1) ;;
esac
# Java reads arguments and file names in the locale's encoding, which under "C" is plain ASCII.
if [[ $OSTYPE == linux* ]]; then
  { export LC_ALL=C.UTF-8; } 2>/dev/null
fi

class_path() {
  local IFS=: jars=("${ours[@]}" "${libraries[@]}" "$@")
  echo "${jars[*]}"
}

checksum() {
  cksum | cut -d' ' -f1
}

# Class-data sharing: the cache has an archive of loaded classes for this build and this JVM. It
# also has unsigned copies of Eclipse's jars, because the JVM archives nothing from a signed one.
archives=$cache/classes/$(checksum <<<"$plugins")
archive=$archives/$({
  cat "${ours[@]}" </dev/null
  TZ=UTC0 LC_ALL=C ls -lLn "${ours[@]}" "${libraries[@]}" "${signed[@]}" "$(command -v "$java")"
} 2>&1 | checksum) || true

# A JVM can crash on a damaged archive, so it gets one only if the checksums still hold.
contents() {
  cksum "$archive"/*.jar "$archive/classes.jsa"
}

is_whole() {
  [[ -s $archive/whole && $(<"$archive/whole") == "$(contents)" ]]
}

# Making the folder is the lock: a command that finds it unfinished runs without. After a failure
# it stays for ten minutes, so that a JVM that cannot archive is not asked at every call.
make_archive() {
  if [[ -e $archive/whole || -n $(find "$archive" -prune -mmin +10) ]]; then
    # Another command may have finished it a moment ago, and be running from it.
    is_whole && return
    rm -rf "$archive"
  fi
  mkdir -p "$archives" && mkdir "$archive" || return
  find "$archives" -mindepth 1 -prune ! -name "${archive##*/}" -exec rm -rf {} +
  "$java" "${options[@]}" -cp "$(class_path)" dev.puttsmith.cli.UnsignedJarCopier "$archive" "${signed[@]}" &&
    "$java" "${options[@]}" -cp "$(class_path "$archive"/*.jar)" -XX:ArchiveClassesAtExit="$archive/classes.jsa" \
      dev.puttsmith.cli.Main new "$archive/rehearsal" &&
    contents >"$archive/sums" && mv "$archive/sums" "$archive/whole"
}

if { is_whole || make_archive; } </dev/null >/dev/null 2>&1; then
  options+=(-cp "$(class_path "$archive"/*.jar)" -XX:SharedArchiveFile="$archive/classes.jsa")
else
  options+=(-cp "$(class_path "${signed[@]}")")
fi
exec "$java" "${options[@]}" dev.puttsmith.cli.Main "$@"
