# What the programs need beyond the page's libraries in dependencies_from_source.cmake. All is linked in, so that they
# run with nothing installed.
include(ExternalProject)
find_package(Threads REQUIRED)

# GCC 12.2 turns a narrow string into a path byte by byte, though it turns a path back as UTF-8. A mended copy of that one
# header comes first on the path. tests/server/system_test.cpp shows that it works.
find_file(fs_path_h bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} NO_CMAKE_FIND_ROOT_PATH NO_DEFAULT_PATH REQUIRED)
file(READ ${fs_path_h} text)
string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>" "_UCvt : std::codecvt_utf8_utf16<wchar_t>" text "${text}")
file(CONFIGURE OUTPUT ${headers}/bits/fs_path.h CONTENT "@text@" @ONLY)

header_library(CLI11::CLI11)
header_library(spdlog::spdlog SPDLOG_FMT_EXTERNAL)
# Without completion ports a socket can pass from one thread's loop to another's, as it does on Linux.
target_compile_definitions(Boost::headers INTERFACE BOOST_ASIO_DISABLE_IOCP)
file(CONFIGURE OUTPUT boost_json.cpp CONTENT "#include <boost/json/src.hpp>\n")
source_library(Boost::json ${headers} ${PROJECT_BINARY_DIR}/boost_json.cpp)

set(prometheus ${sources}/prometheus-cpp/core)
source_library(PkgConfig::prometheus ${prometheus}/include ${prometheus}/src/serializer.cc
               ${prometheus}/src/text_serializer.cc)
file(CONFIGURE OUTPUT ${headers}/prometheus/detail/core_export.h CONTENT "#define PROMETHEUS_CPP_CORE_EXPORT\n")

# Its one source file is put together by its own build, for this machine.
set(sqlite ${PROJECT_BINARY_DIR}/sqlite)
file(MAKE_DIRECTORY ${sqlite})
add_custom_command(OUTPUT ${sqlite}/sqlite3.c ${sqlite}/sqlite3.h
                   COMMAND ${sources}/sqlite3/configure --disable-tcl >log COMMAND make sqlite3.c >>log
                   WORKING_DIRECTORY ${sqlite} COMMENT "Putting SQLite together")
source_library(SQLite3::SQLite3 ${sqlite} ${sqlite}/sqlite3.c)
target_compile_definitions(SQLite3__SQLite3 PRIVATE SQLITE_OMIT_LOAD_EXTENSION)

# Only what a client of today's https needs. Its folder must be one that no plain user can make.
set(openssl ${PROJECT_BINARY_DIR}/openssl)
file(MAKE_DIRECTORY ${openssl}/include)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
ExternalProject_Add(openssl_build
  SOURCE_DIR ${sources}/openssl BINARY_DIR ${openssl}
  CONFIGURE_COMMAND perl ${sources}/openssl/Configure mingw64 -O1 "CC=${CCACHE_PROGRAM} ${CMAKE_C_COMPILER}"
                    AR=${CMAKE_AR} RANLIB=${CMAKE_RANLIB} "--openssldir=/Program Files/Common Files/SSL"
                    no-shared no-module no-dso no-engine no-autoload-config no-legacy no-tests no-ui-console no-dtls no-srp
                    no-psk no-comp no-cms no-cmp no-ts no-ct no-ec2m no-dsa no-aria no-bf no-camellia no-cast no-idea
                    no-md4 no-mdc2 no-rc2 no-rc4 no-seed no-sm2 no-sm3 no-sm4 no-whirlpool
  BUILD_COMMAND make -j ${cores} build_libs
  INSTALL_COMMAND ""
  LOG_CONFIGURE ON LOG_BUILD ON LOG_OUTPUT_ON_FAILURE ON
  BUILD_BYPRODUCTS ${openssl}/libssl.a ${openssl}/libcrypto.a)
header_library(OpenSSL::SSL)
add_dependencies(OpenSSL::SSL openssl_build)
target_include_directories(OpenSSL::SSL INTERFACE ${openssl}/include ${sources}/openssl/include)
target_link_libraries(OpenSSL::SSL INTERFACE ${openssl}/libssl.a ${openssl}/libcrypto.a ws2_32 crypt32)

set(upnp ${sources}/miniupnpc)
file(CREATE_LINK ${upnp}/include ${headers}/miniupnpc SYMBOLIC)
file(STRINGS ${upnp}/VERSION MINIUPNPC_VERSION)
configure_file(${upnp}/miniupnpcstrings.h.cmake ${headers}/miniupnpcstrings.h)
file(GLOB files ${upnp}/src/*.c)
list(FILTER files EXCLUDE REGEX "/(test[a-z]*|listdevices|upnpc|minihttptestserver|miniupnpcmodule|minixmlvalid)\\.c$")
source_library(PkgConfig::miniupnpc ${upnp}/include ${files})
target_compile_definitions(PkgConfig__miniupnpc PUBLIC MINIUPNP_STATICLIB
                                                PRIVATE MINIUPNPC_SET_SOCKET_TIMEOUT MINIUPNPC_GET_SRC_ADDR)
target_link_libraries(PkgConfig__miniupnpc PUBLIC ws2_32 iphlpapi)

set(natpmp ${sources}/libnatpmp)
source_library(natpmp::natpmp ${natpmp} ${natpmp}/natpmp.c ${natpmp}/getgateway.c ${natpmp}/wingettimeofday.c)
target_compile_definitions(natpmp__natpmp PUBLIC NATPMP_STATICLIB STATICLIB WIN32)
target_link_libraries(natpmp__natpmp PUBLIC ws2_32 iphlpapi)

if(MAZECHASE_GAME)
  set(png ${sources}/libpng1.6)
  file(GLOB files ${png}/png*.c)
  list(FILTER files EXCLUDE REGEX "pngtest")
  configure_file(${png}/scripts/pnglibconf.h.prebuilt ${headers}/pnglibconf.h COPYONLY)
  source_library(PNG::PNG ${png} ${files})
  target_link_libraries(PNG__PNG PUBLIC ZLIB::ZLIB)

  foreach(part BZIP2 PNG HARFBUZZ BROTLI)
    set(FT_DISABLE_${part} ON CACHE BOOL "")
  endforeach()
  set(SKIP_INSTALL_ALL ON)
  add_subdirectory(${sources}/freetype freetype EXCLUDE_FROM_ALL SYSTEM)
  target_link_libraries(freetype PRIVATE ZLIB::ZLIB)
  target_compile_definitions(freetype PRIVATE FT_CONFIG_OPTION_SYSTEM_ZLIB)

  source_library(PkgConfig::harfbuzz ${sources}/harfbuzz/src ${sources}/harfbuzz/src/harfbuzz.cc)
  set_target_properties(PkgConfig__harfbuzz PROPERTIES CXX_STANDARD 17)
  target_compile_definitions(PkgConfig__harfbuzz PRIVATE HAVE_FREETYPE)
  target_compile_options(PkgConfig__harfbuzz PRIVATE -Os)
  target_link_libraries(PkgConfig__harfbuzz PUBLIC freetype)

  set(SDL_SHARED OFF CACHE BOOL "")
  set(SDL_TEST OFF CACHE BOOL "")
  set(SDL_LIBC ON CACHE BOOL "")  # or Ctrl+C in a terminal would not reach the game
  set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
  add_subdirectory(${sources}/libsdl2 sdl EXCLUDE_FROM_ALL SYSTEM)
  target_compile_definitions(SDL2-static INTERFACE SDL_MAIN_HANDLED)

  source_library(SDL2_ttf::SDL2_ttf ${sources}/libsdl2-ttf ${sources}/libsdl2-ttf/SDL_ttf.c)
  target_compile_definitions(SDL2_ttf__SDL2_ttf PRIVATE TTF_USE_HARFBUZZ=1)
  target_link_libraries(SDL2_ttf__SDL2_ttf PUBLIC SDL2::SDL2 PkgConfig::harfbuzz)
endif()

if(MAZECHASE_TESTS)
  set(INSTALL_GTEST OFF CACHE BOOL "")
  add_subdirectory(${sources}/googletest googletest EXCLUDE_FROM_ALL SYSTEM)
  file(GLOB_RECURSE files ${sources}/rapidcheck/src/*.cpp)
  source_library(rapidcheck::rapidcheck ${sources}/rapidcheck/include ${files})
  target_include_directories(rapidcheck__rapidcheck SYSTEM PUBLIC ${sources}/rapidcheck/extras/gtest/include)
  set(RAPIDCHECK rapidcheck::rapidcheck)
endif()

# Each program carries the icon, and a manifest that asks for UTF-8 and for long paths.
enable_language(RC)
set(resources ${PROJECT_BINARY_DIR}/resources)
configure_file(packaging/windows/mazechase.rc.in ${resources}/mazechase.rc @ONLY)
set(drawings "")
set(pictures "")
foreach(side 16 32 48 256)
  list(APPEND drawings COMMAND rsvg-convert -w ${side} -h ${side} -o ${side}.png ${PROJECT_SOURCE_DIR}/packaging/mazechase.svg)
  list(APPEND pictures ${side}.png)
endforeach()
add_custom_command(OUTPUT ${resources}/mazechase.ico ${drawings} COMMAND icotool --create -o mazechase.ico ${pictures}
                   WORKING_DIRECTORY ${resources} DEPENDS packaging/mazechase.svg)
add_library(windows_resources OBJECT ${resources}/mazechase.rc ${resources}/mazechase.ico)
set_source_files_properties(${resources}/mazechase.rc PROPERTIES OBJECT_DEPENDS
                            "${resources}/mazechase.ico;${PROJECT_SOURCE_DIR}/packaging/windows/mazechase.manifest")

# From here on it is this project's own code.
add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX=1 NOGDI)
