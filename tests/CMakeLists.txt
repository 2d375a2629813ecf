mazechase_library(mazechase_test_support support PUBLIC mazechase_server_store mazechase_tools)
target_compile_definitions(mazechase_test_support PUBLIC MAZECHASE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                         MAZECHASE_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

if(WIN32)
  include(windows.cmake)
  return()
endif()

# The fuzz targets are ordinary functions, so the tests can run their findings too.
mazechase_library(mazechase_fuzz_targets fuzz PUBLIC mazechase_test_support PRIVATE ZLIB::ZLIB)
if(MAZECHASE_FUZZERS)
  mazechase_program(mazechase-fuzz fuzz/main.cpp mazechase_fuzz_targets)
  target_link_options(mazechase-fuzz PRIVATE -fsanitize=fuzzer)
endif()

if(MAZECHASE_BENCHMARKS)
  find_package(benchmark CONFIG REQUIRED)
  mazechase_program(mazechase-bench bench/parts_main.cpp mazechase_test_support benchmark::benchmark)
  mazechase_program(mazechase-netsim bench/netsim_main.cpp mazechase_test_support mazechase_cli)
  mazechase_program(mazechase-lines bench/lines_main.cpp mazechase_test_support mazechase_server_app)
  mazechase_program(mazechase-floor bench/floor_main.cpp mazechase_cli)
  mazechase_program(mazechase-music bench/music_main.cpp mazechase_audio)
endif()

if(MAZECHASE_TESTS)
  find_package(GTest CONFIG REQUIRED)
  find_library(RAPIDCHECK rapidcheck REQUIRED)
  include(GoogleTest)

  # mazechase_tests(FOLDER libraries...): every source in the folder, as one program.
  function(mazechase_tests folder)
    set(name mazechase-${folder}-tests)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    mazechase_program(${name} "${sources}" mazechase_test_support GTest::gmock_main ${ARGN})
    mazechase_batches(${name})
    # The time goes into compiling the tests, and into running the code under them. An `if` before EXPECT is fine.
    target_compile_options(${name} PRIVATE -O0 -Wno-dangling-else -Wno-sign-compare)
    # UBSan's checks of every pointer are for the code under test. In the tests' own, they only slow the build.
    target_compile_options(${name} PRIVATE -fno-sanitize=null,alignment,vptr,pointer-overflow,object-size)
    gtest_discover_tests(${name} NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600 LABELS ${folder})
  endfunction()

  mazechase_tests(unit mazechase_fuzz_targets mazechase_catalogues ${RAPIDCHECK})
  mazechase_tests(scenario mazechase_local)
  mazechase_tests(server mazechase_server_app)
  if(MAZECHASE_GAME)
    mazechase_tests(screens mazechase_desktop GIF::GIF)
    mazechase_tests(golden mazechase_desktop mazechase_server_app)
    mazechase_tests(e2e mazechase_desktop Boost::json)
    add_dependencies(mazechase-e2e-tests mazechase mazechase-server mazechase-bot mazechase-replay mazechase-maze)
  endif()

  # With UBSan's checks in them, these would take far longer to optimise than the tests spend in them.
  if(MAZECHASE_SANITIZE MATCHES undefined)
    foreach(target mazechase_proto mazechase_net mazechase_cli mazechase_server_store mazechase_server_http mazechase_server_app
                   mazechase_desktop mazechase_fuzz_targets mazechase mazechase-server mazechase-bot mazechase-replay mazechase-maze)
      target_compile_options(${target} PRIVATE -Og)
    endforeach()
  endif()
endif()

mazechase_program(mazechase-hashes portability/hashes_main.cpp mazechase_maze)
