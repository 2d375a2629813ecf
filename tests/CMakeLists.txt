mazechase_library(mazechase_test_support support PUBLIC mazechase_server_core mazechase_tools)
target_compile_definitions(mazechase_test_support PUBLIC MAZECHASE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                         MAZECHASE_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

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
endif()
