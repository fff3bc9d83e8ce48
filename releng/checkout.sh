# shellcheck shell=bash
# What the scripts of a checkout share. They set $home to its top folder first.

workbench_packages=(libgtk-3-0 libgl1 libglx-mesa0 libgl1-mesa-dri fonts-dejavu-core)
desktop_packages=(xvfb xauth xdotool xclip x11-utils openbox)
test_packages=(git chromium-headless-shell black flake8 mypy gcc libc6-dev clang-format cppcheck)
# Node may have come from elsewhere than Debian.
node_packages=(nodejs npm)
command -v npm >/dev/null && node_packages=()
packaging_packages=(unzip gcc-mingw-w64-x86-64-win32 librsvg2-bin icoutils icnsutils patchelf)
full_test_packages=("${packaging_packages[@]}" blender python3-numpy tiled imagemagick mono-mcs firefox-esr
  poppler-utils python3-ezdxf desktop-file-utils libglib2.0-bin)
stamp=$home/releng/product/target/sources.stamp

# Installs missing Debian packages as root; for anyone else, prints the line to paste and fails.
need_packages() {
  command -v dpkg-query >/dev/null || return 0
  local package missing=()
  for package in "$@"; do
    # Newer releases rename some libraries with a t64 suffix.
    [[ $(dpkg-query -W -f='${Status}\n' "$package" "${package}t64" 2>/dev/null) == *'ok installed'* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    echo "Some system packages are missing. To install them:" >&2
    echo "  sudo apt-get install ${missing[*]}" >&2
    return 1
  fi
  echo "Installing ${missing[*]}" >&2
  { apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "${missing[@]}"; } </dev/null >&2
}

product_folder() {
  local products=$home/releng/product/target/products/puttsmith processor
  # Java's, which on a Mac need not be the machine's.
  processor=$("${JAVA_HOME:+$JAVA_HOME/bin/}java" -Xinternalversion 2>/dev/null | grep -o -m1 aarch64) || processor=x86_64
  case $OSTYPE in
    darwin*) echo "$products"/macosx/cocoa/"$processor"/*.app/Contents/Eclipse ;;
    msys* | cygwin*) echo "$products/win32/win32/x86_64" ;;
    *) echo "$products/linux/gtk/$processor" ;;
  esac
}

# One checksum over the names and contents of all that goes into the product.
sources_checksum() {
  (
    cd "$home" || exit
    find pom.xml .mvn bundles docs/schema features target-platform releng/pom.xml releng/product \
      \( -name target -o -name src-gen -o -name node_modules -o -name 'test*' -type d -o -name start -o -name packaged -o -name '.[pt]*' \
      -o -name pom.tycho \) -prune -o -type f -exec cksum {} + | LC_ALL=C sort | cksum
  )
}

is_built() {
  [[ -f $stamp && $(<"$stamp") == "$(sources_checksum)" ]]
}

build_if_stale() {
  is_built || build_product
}

# Two commands started together take turns, and the second finds the work done.
build_product() (
  mkdir -p "$home/target"
  exec 9>"$home/target/build.lock"
  if command -v flock >/dev/null; then flock 9; fi
  is_built && exit 0
  local tool checksum log=$home/target/build.log
  for tool in java mvn; do
    command -v $tool >/dev/null || {
      echo "puttsmith: building needs a JDK, 17 or newer, and Maven; $tool is not on the PATH" >&2
      exit 2
    }
  done
  echo "Building Puttsmith. The first build takes a few minutes; the log is $log" >&2
  checksum=$(sources_checksum)
  rm -rf "$home/releng/product/target" "$home"/bundles/*/{target,src-gen}
  if ! "$home/releng/maven" -DskipTests package </dev/null >"$log" 2>&1; then
    grep -F '[ERROR]' "$log" | head -30 >&2 || tail -30 "$log" >&2
    echo "puttsmith: the build failed" >&2
    exit 2
  fi
  echo "$checksum" >"$stamp"
)
