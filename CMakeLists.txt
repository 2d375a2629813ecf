cmake_minimum_required(VERSION 3.25)
project(mazechase VERSION 1.0.0 DESCRIPTION "A networked maze chase for 1 to 8 players" LANGUAGES C CXX)

option(MAZECHASE_GAME "Build the game window, which needs SDL2" ON)
option(MAZECHASE_TESTS "Build the tests" OFF)
option(MAZECHASE_BENCHMARKS "Build the benchmarks" OFF)
option(MAZECHASE_FUZZERS "Build the libFuzzer targets, which needs clang" OFF)
option(MAZECHASE_WERROR "Treat warnings as errors" OFF)
set(MAZECHASE_SANITIZE "" CACHE STRING "A list for -fsanitize, such as address,undefined")

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(proto)
add_subdirectory(common)
add_subdirectory(client)
