# Sourced by the other scripts: moves to the project's root, installs packages, and builds.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cd "$root"

say() { printf '%s\n' "$*" >&2; }

# Debian's and Ubuntu's names for what each job needs.
packages_for() {
  case $1 in
    server)
      # Debian 12's default Boost is 1.74.
      local boost=
      if grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; then boost=1.81; fi
      echo g++ cmake ninja-build pkgconf "libboost$boost-dev" "libboost-json$boost-dev" libprotobuf-dev \
        protobuf-compiler libsodium-dev libsqlite3-dev libcli11-dev libspdlog-dev libfmt-dev prometheus-cpp-dev \
        libutf8proc-dev libtomlplusplus-dev zlib1g-dev ;;
    game) echo libsdl2-dev libsdl2-ttf-dev libpng-dev libfontconfig-dev ;;
    tests)
      echo ccache libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev xvfb xdotool iproute2 util-linux \
        python3 python3-protobuf python3-nacl fonts-dejavu-core ;;
    packaging) echo dpkg-dev file ;;
    lint) echo clang-format clang-tidy ;;
    fuzz) echo clang libclang-rt-dev ;;
    *) echo "$1" ;;
  esac
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# need JOB_OR_PACKAGE...: installs those of their packages that are missing.
need() {
  local wanted=() missing=() name
  for name; do read -ra wanted <<<"${wanted[*]} $(packages_for "$name")"; done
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
    say "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}"
    exit 1
  fi
  say "Installing ${missing[*]}"
  as_root apt-get update -qq >&2 || say "Some package lists could not be updated; trying with those at hand."
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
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
