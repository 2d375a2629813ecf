# Sourced by scripts/package. What is compiled into each kind of program, by the Debian package that has its licence.
# Boost and range-v3 ask for no notice beside object code.
in_every_program=(libfmt-dev libspdlog-dev libtomlplusplus-dev libcli11-dev rapidjson-dev libkainjow-mustache-dev)
in_the_page=(libprotobuf-dev libsodium-dev zlib1g-dev libutf8proc-dev libfmt-dev libtomlplusplus-dev
  qr-code-generator giflib libunibreak rapidjson-dev emscripten)
in_the_windows_programs=(libsdl2-dev libsdl2-ttf-dev libfreetype-dev libharfbuzz-dev libpng-dev libsqlite3-dev libssl-dev
  prometheus-cpp-dev libminiupnpc-dev libnatpmp-dev mingw-w64-common gcc-mingw-w64-base)

package_of() { dpkg-query --search "*/$1" | sed -n '1s/:.*//p'; }

# licences_of PACKAGE...: their copyright files, and the common licences that those only point to. A package that is
# neither installed nor fetched is in no program.
licences_of() {
  local package file files=()
  for package in $(printf '%s\n' "$@" | sort -u); do
    for file in "/usr/share/doc/$package/copyright" "$cache/sources/$package"/{debian/copyright,COPYING}; do
      [[ -f $file ]] || continue
      printf '\n======== %s ========\n\n' "$package"
      cat "$file"
      files+=("$file")
      break
    done
  done
  for file in $(grep -oh '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "${files[@]}" /dev/null | sort -u); do
    [[ -f $file ]] || continue
    printf '\n======== %s ========\n\n' "$file"
    cat "$file"
  done
}
