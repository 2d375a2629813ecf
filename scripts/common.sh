# Sourced by the other scripts: moves to the project's root, installs packages, and builds.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cd "$root"

say() { printf '%s\n' "$*" >&2; }

# What is fetched but not installed. cmake/toolchain.cmake knows this place too.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/mazechase

is_debian_12() { grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; }

# Debian's and Ubuntu's names for what each job needs.
packages_for() {
  case $1 in
    server)
      echo g++ cmake ninja-build pkgconf ccache libprotobuf-dev protobuf-compiler libsodium-dev libsqlite3-dev \
        libcli11-dev libspdlog-dev libfmt-dev prometheus-cpp-dev libutf8proc-dev libtomlplusplus-dev zlib1g-dev \
        libssl-dev ca-certificates libminiupnpc-dev libnatpmp-dev rapidjson-dev libkainjow-mustache-dev gettext dpkg-dev
      is_debian_12 || echo libboost-dev libboost-json-dev libboost-url-dev libboost-locale-dev ;;
    game) echo libsdl2-dev libsdl2-ttf-dev libpng-dev libgif-dev libfontconfig-dev libharfbuzz-dev libqrcodegencpp-dev libunibreak-dev ;;
    tests)
      echo libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev xvfb xdotool iproute2 util-linux \
        python3 python3-protobuf python3-nacl fonts-dejavu-core fonts-lohit-deva fonts-wqy-microhei openssl nftables ;;
    web) echo emscripten esbuild wabt libdeflate-tools libharfbuzz-bin woff2 librange-v3-dev dpkg-dev ;;
    node) command -v npm >/dev/null || echo nodejs npm ;; # other makers' Node.js brings its own npm
    mingw) echo g++-mingw-w64-x86-64-posix ;;
    windows) echo $(packages_for mingw) make perl tcl dpkg-dev librsvg2-bin icoutils zip ;;
    packaging) echo dpkg-dev file ;;
    lint) echo clang-format clang-tidy ;;
    sanitizers) echo clang libclang-rt-dev llvm ;; # the last puts names to the addresses in a sanitizer's report
    *) echo "$1" ;;
  esac
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

update_lists() { as_root apt-get update -qq >&2 || say "Some package lists could not be updated; trying with those at hand."; }

# try_to_install JOB_OR_PACKAGE...: installs those of their packages that are missing. It never removes one.
try_to_install() {
  local wanted=() missing=() name
  for name; do read -ra wanted <<<"${wanted[*]} $(packages_for "$name" | xargs)"; done
  if ! command -v apt-get >/dev/null; then
    say "This is not Debian or Ubuntu, so nothing is installed for you. If the build fails, install your system's"
    say "packages for these (Boost 1.81 or later): ${wanted[*]}"
    return
  fi
  for name in "${wanted[@]}"; do
    [[ $(dpkg-query -Wf '${db:Status-Status}\n' "$name" 2>/dev/null) =~ (^|$'\n')installed ]] || missing+=("$name")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)) && ! command -v sudo >/dev/null; then
    say "Packages are missing, and there is no sudo. As root, run: apt-get install --no-remove ${missing[*]}"
    return 1
  fi
  say "Installing ${missing[*]}"
  update_lists
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-remove --no-install-recommends "${missing[@]}" \
    >/dev/null && return
  say "Those could not be installed. If that is because they conflict with packages of yours, none of those was removed."
  return 1
}

# unpack NAME PACKAGE...: puts their files under $cache/NAME, once, without installing them.
unpack() {
  local place=$cache/$1 draft
  [[ ! -d $place ]] || return 0
  mkdir -p "$cache"
  draft=$(mktemp -d "$place.XXXXXX")
  fetch() { (cd "$draft" && apt-get -qq -o APT::Sandbox::User=root download "$@"); }
  if ! fetch "${@:2}" 2>/dev/null && ! { update_lists && fetch "${@:2}"; }; then
    rm -rf "$draft"
    return 1
  fi
  find "$draft" -maxdepth 1 -name '*.deb' -exec dpkg-deb --extract {} "$draft" \; -delete
  chmod go+rx "$draft"
  mv "$draft" "$place"
}

# borrow PROGRAM PACKAGE...: puts it on the PATH from the first of those that exists. For a package that would start a
# server if it were installed.
borrow() {
  local package
  PATH=$PATH:$cache/$1/usr/bin
  if command -v "$1" >/dev/null || ! command -v apt-get >/dev/null; then return; fi
  for package in "${@:2}"; do
    if unpack "$1" "$package" 2>/dev/null; then return; fi
  done
  say "$1 could not be fetched."
  return 1
}

# need JOB_OR_PACKAGE...: the same as try_to_install, but the script cannot go on without them.
need() {
  try_to_install "$@" || exit 1
  # Debian 12's Boost 1.81 conflicts with its default 1.74, and installing it would remove whatever uses that.
  if [[ " $* " == *" server "* ]] && is_debian_12; then
    unpack boost libboost1.81-dev libboost-{json,url,container,system}1.81-dev && fetch_boost_locale || exit 1
  fi
}

# fetch_sources PACKAGE...: unpacks the distribution's source packages into $cache/sources, once. It asks apt with lists
# of its own, so the system's stay as they are.
fetch_sources() {
  local name missing=() work=$cache/sources/apt release
  for name; do [[ -d $cache/sources/$name ]] || missing+=("$name"); done
  ((${#missing[@]})) || return 0
  say "Fetching the source of ${missing[*]}"
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  rm -rf "$work"
  mkdir -p "$work/lists/partial" "$work/none"
  own_archives() {
    apt-get indextargets --format '$(ORIGIN) deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' |
      sed -nE 's/^(Debian|Ubuntu) //p' | sort -u | grep .
  }
  own_archives >"$work/sources.list" || { update_lists && own_archives >"$work/sources.list"; } || return 1
  local apt=(apt-get -qq -o "Dir::Etc::sourcelist=$work/sources.list" -o "Dir::Etc::sourceparts=$work/none"
    -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work" -o APT::Sandbox::User=root)
  # These two leave the source in ./unpacked.
  with_patches() { "${apt[@]}" source --only-source --download-only "$1" && dpkg-source --no-check -x ./*.dsc unpacked; }
  as_released() {
    "${apt[@]}" source --only-source --download-only --tar-only "$1" && mkdir unpacked &&
      tar -xf ./*.orig.tar.?z --strip-components 1 -C unpacked
  }
  attempt() { (cd "$(mktemp -d -p "$work")" && "$1" "$2" >/dev/null && mv unpacked "$cache/sources/$name"); }
  from_the_stable_release() {
    sed -nE "s/ $release main$/ stable main/p" "$work/sources.list" >"$work/none/stable.list"
    "${apt[@]}" update >&2 && attempt with_patches "$1/stable"
  }
  "${apt[@]}" update >&2 || return 1
  for name in "${missing[@]}"; do
    # Mirrors often lack some of the source files, and those of the security archive above all.
    attempt with_patches "$name" 2>/dev/null || attempt with_patches "$name/$release" 2>/dev/null ||
      attempt as_released "$name" 2>/dev/null || from_the_stable_release "$name" || return 1
  done
  rm -rf "$work"
}

# The one part of Boost's source that is compiled here, in the version of the headers that are in use.
fetch_boost_locale() {
  local headers=/usr/include place=$cache/sources/boost-locale source
  if is_debian_12; then headers=$cache/boost/usr/include; fi
  source=boost$(sed -n 's/^#define BOOST_LIB_VERSION "\(.*\)_\(.*\)"/\1.\2/p' "$headers/boost/version.hpp")
  [[ ! -f $place/$source ]] || return 0
  if ! fetch_sources "$source"; then
    say "The source package $source could not be fetched. apt needs a Debian or Ubuntu mirror that has sources."
    return 1
  fi
  rm -rf "$place"
  mv "$cache/sources/$source/libs/locale" "$place" && touch "$place/$source" && rm -rf "${cache:?}/sources/$source"
}

# One job per core, but no more than there is memory for.
jobs=$(getconf _NPROCESSORS_ONLN)
if [[ -r /proc/meminfo ]]; then
  jobs=$(awk -v cores="$(nproc)" '/^MemTotal/ { n = int($2 / 1200000); print (n < 1 ? 1 : n < cores ? n : cores) }' /proc/meminfo)
fi

# build PRESET [TARGET...]
build() {
  cmake --preset "$1" --log-level=WARNING >/dev/null
  cmake --build --preset "$1" -j "$jobs" ${2:+--target "${@:2}"} >&2
}

# Builds the game for browsers into build-web/, from where the next `build` puts it into the servers.
build_page() {
  try_to_install web && command -v emcmake >/dev/null &&
    fetch_sources protobuf libsodium zlib utf8proc qr-code-generator giflib libunibreak && fetch_boost_locale || return 1
  # Debian's Emscripten needs Debian's modules, which another maker's Node.js does not look for.
  export NODE_PATH=/usr/share/nodejs
  emcmake cmake --preset web --log-level=WARNING "$@" >/dev/null 2> >(grep -v '^configure:' >&2) &&
    cmake --build --preset web -j "$jobs" >&2
}

# The same, for a script that can do without. WITHOUT_PAGE=1 spares the user Emscripten's 1.3 GB.
build_page_if_possible() {
  [[ -z ${WITHOUT_PAGE-} ]] || return 0
  build_page -DMAZECHASE_WERROR=OFF || say "The page could not be built, for the reason above, so friends will need the game to join."
}

# build_page_beside PRESET TARGET...: the same, while half the cores build those targets, which must not hold the page.
# The page's last step takes one core for a long time.
build_page_beside() {
  if ((jobs < 2)) || [[ -n ${WITHOUT_PAGE-} ]]; then build_page_if_possible; return; fi
  jobs=$((jobs / 2)) build "$@" >/dev/null 2>&1 & # the build that follows shows any error
  jobs=$((jobs - jobs / 2)) build_page_if_possible
  wait
}

# build_for_windows TARGET...: into build-windows/, with the page inside.
build_for_windows() {
  need server game windows
  build_page
  fetch_sources libsdl2 libsdl2-ttf freetype harfbuzz libpng1.6 sqlite3 openssl prometheus-cpp miniupnpc libnatpmp \
    googletest rapidcheck
  build windows "$@"
}

# The TypeScript compiler, the linters and what drives the browsers. Building the game needs none of them.
need_node_modules() {
  need node
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts --no-audit --no-fund >&2
  PATH=$root/node_modules/.bin:$PATH
}

# start_server COMMAND...: runs it in the background until the script ends, and sets udp_port and http_port.
start_server() {
  local line
  coproc server { exec "$@"; }
  server_started=$server_PID server_signalled=$server_PID
  trap 'kill "$server_signalled" 2>/dev/null || true' EXIT
  read -r line <&"${server[0]}"
  [[ $line =~ udp=([0-9]+)\ http=([0-9]+) ]]
  udp_port=${BASH_REMATCH[1]} http_port=${BASH_REMATCH[2]}
}

stop_server() {
  trap - EXIT
  kill "$server_signalled"
  wait "$server_started"
}

fail() {
  say "FAILED: $*"
  exit 1
}

# eventually WHAT COMMAND...: runs it until it succeeds. The limit is only there to end a check that has failed.
eventually() {
  local end=$((SECONDS + 90))
  until "${@:2}" >/dev/null 2>&1; do
    ((SECONDS < end)) || fail "gave up waiting for $1"
    sleep 0.1
  done
}

# in_own_network "$@": starts this script again with a network and processes of its own, so that no packet and no
# process outlasts it or gets out. False if this user may not do that.
in_own_network() {
  PATH=$PATH:/usr/sbin
  if [[ -n ${IN_OWN_NETWORK-} ]]; then ip link set lo up; return; fi
  local unshare=(unshare --net --pid --fork --kill-child --mount-proc)
  ((EUID == 0)) || unshare+=(--map-root-user)
  "${unshare[@]}" true 2>/dev/null || return 1
  IN_OWN_NETWORK=1 exec "${unshare[@]}" "$root/scripts/${0##*/}" "$@"
}

# After in_own_network, where the first display's port is free. Over TCP it can be reached from another root too.
start_display() {
  Xvfb -displayfd 1 -screen 0 1280x900x24 -nolisten unix -listen tcp -ac >/dev/null 2>&1 &
  export DISPLAY=127.0.0.1:0
  eventually "the display" xdotool getmouselocation
}
