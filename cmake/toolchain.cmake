set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG")  # the page's
# For the sanitizers, with line numbers and checked containers. Each preset says how far to optimise.
set(CMAKE_CXX_FLAGS_CHECKED "-g1 -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS")

if(EMSCRIPTEN)
  # Without run-time types, which nothing in the page asks for, its download is smaller.
  add_compile_options(-fwasm-exceptions $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
  add_compile_definitions(EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  add_link_options(-fwasm-exceptions -fno-rtti)
endif()

if(WIN32)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
  # A thread's usual stack there is too small for a few game states.
  add_link_options(-static -Wl,--stack,8388608)
endif()

if(MAZECHASE_SANITIZE)
  add_compile_options(-fsanitize=${MAZECHASE_SANITIZE} -fno-sanitize-recover=all)
  add_compile_definitions(MAZECHASE_SANITIZED)
  add_link_options(-fsanitize=${MAZECHASE_SANITIZE})
endif()

# Where scripts/common.sh keeps what it fetches but does not install.
if(DEFINED ENV{XDG_CACHE_HOME})
  set(MAZECHASE_CACHE $ENV{XDG_CACHE_HOME}/mazechase)
else()
  set(MAZECHASE_CACHE $ENV{HOME}/.cache/mazechase)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(settings CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)  # clang's precompiled headers hold only in the folder that they were made for
    list(APPEND settings CCACHE_SLOPPINESS=pch_defines,time_macros)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fpch-preprocess>)
  endif()
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env ${settings} ${CCACHE_PROGRAM})
endif()
