# Helpers that give each folder its target.

# The build does not notice a change to a file of flags. So turning -Werror on or off compiles nothing again.
if(MAZECHASE_WERROR)
  file(WRITE ${PROJECT_BINARY_DIR}/errors.flags "-Werror\n")
else()
  file(WRITE ${PROJECT_BINARY_DIR}/errors.flags "-Wno-error\n")
endif()

function(mazechase_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual
                                           -Wno-missing-field-initializers @${PROJECT_BINARY_DIR}/errors.flags)
  # g++ 12 and later report overlaps and overruns inside std::string and std::vector that cannot happen.
  target_compile_options(${target} PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-stringop-overflow -Wno-array-bounds -Wno-maybe-uninitialized>)
endfunction()

# Most of the time goes into reading the same headers, so a folder's sources are compiled several at once. Their private
# names must therefore differ.
function(mazechase_batches target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${MAZECHASE_BATCHES} UNITY_BUILD_BATCH_SIZE 24)
endfunction()

# The headers that nearly every source reads are compiled once, too.
if(MAZECHASE_BATCHES)
  file(CONFIGURE OUTPUT common_headers.cpp CONTENT "")
  add_library(common_headers STATIC ${PROJECT_BINARY_DIR}/common_headers.cpp)
  target_link_libraries(common_headers PUBLIC fmt::fmt)
  mazechase_warnings(common_headers)
  target_precompile_headers(common_headers PRIVATE <algorithm> <array> <chrono> <deque> <functional> <map> <memory>
    <optional> <set> <span> <sstream> <string> <variant> <vector> <fmt/format.h> <fmt/ranges.h>
    $<IF:$<PLATFORM_ID:Emscripten>,<range/v3/algorithm.hpp$<ANGLE-R>,<filesystem$<ANGLE-R>>)
endif()

function(mazechase_common_headers target)
  if(MAZECHASE_BATCHES)
    target_link_libraries(${target} PRIVATE fmt::fmt)
    target_precompile_headers(${target} REUSE_FROM common_headers)
  endif()
endfunction()

# mazechase_library(NAME FOLDER [PUBLIC libraries...] [PRIVATE libraries...]): every source in the folder but the mains.
# Those in a posix/ or a windows/ within it are only for that system.
function(mazechase_library name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "main\\.cpp$")
  set(other_system windows)
  if(WIN32)
    set(other_system posix)
  endif()
  list(FILTER sources EXCLUDE REGEX "/${other_system}/[^/]*$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} ${ARGN})
  mazechase_warnings(${name})
  mazechase_batches(${name})
  mazechase_common_headers(${name})
endfunction()

# mazechase_program(NAME SOURCE libraries...)
function(mazechase_program name source)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${ARGN} $<TARGET_NAME_IF_EXISTS:windows_resources>)
  mazechase_warnings(${name})
endfunction()

# mazechase_optimise_less(FLAG targets...): for code that takes long to optimise, and runs once or waits for a person or a disk.
function(mazechase_optimise_less flag)
  foreach(target ${ARGN})
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${flag}>)
  endforeach()
endfunction()

# mazechase_embed(TARGET HEADER VARIABLE files...): a header with an array of {name, bytes}, one per file. A
# name is without the last of its endings.
function(mazechase_embed target header variable)
  set(entries "")
  list(LENGTH ARGN count)
  foreach(path ${ARGN})
    get_filename_component(name ${path} NAME_WLE)
    file(READ ${path} hex HEX)
    file(SIZE ${path} size)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND entries "    EmbeddedFile{\"${name}\", {\"${escaped}\", ${size}}},\n")
  endforeach()
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded)
  file(CONFIGURE OUTPUT ${folder}/${header} @ONLY CONTENT [=[
#pragma once
#include <array>
#include <string_view>
#include "common/base/embedded_file.hpp"
inline constexpr std::array<EmbeddedFile, @count@> @variable@{{
@entries@}};
]=])
  target_include_directories(${target} SYSTEM PRIVATE ${folder})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
endfunction()
