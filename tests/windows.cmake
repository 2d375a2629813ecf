# The tests that need neither another process nor a call of Linux's own. scripts/test-windows runs them under Wine.
file(GLOB sources CONFIGURE_DEPENDS unit/*.cpp scenario/*.cpp golden/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(fuzz_targets|layers)_test\\.cpp$")
list(APPEND sources server/store_test.cpp server/mishaps_test.cpp server/backup_test.cpp server/system_test.cpp)
mazechase_program(mazechase-tests "${sources}" mazechase_test_support mazechase_desktop mazechase_server_app
                  GTest::gmock_main ${RAPIDCHECK})
target_compile_options(mazechase-tests PRIVATE -O0 -Wno-dangling-else -Wno-sign-compare)
