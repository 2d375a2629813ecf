mazechase_library(mazechase_server_core core PUBLIC mazechase_replay)
if(EMSCRIPTEN)
  return()
endif()

mazechase_library(mazechase_server_store store PUBLIC mazechase_server_core mazechase_os Threads::Threads
                                               PRIVATE SQLite3::SQLite3 Boost::json)
mazechase_library(mazechase_server_service service PUBLIC mazechase_server_store mazechase_net)
mazechase_library(mazechase_server_http http PUBLIC mazechase_server_service mazechase_catalogues Boost::json
                                             PRIVATE PkgConfig::prometheus PkgConfig::sodium ZLIB::ZLIB)
# What the web preset has built, if anything. Without it the server says that it has no page.
file(GLOB page_files CONFIGURE_DEPENDS ${MAZECHASE_PAGE_DIR}/*.gz)
mazechase_embed(mazechase_server_http built_in_page.hpp kBuiltInPage ${page_files})
file(GLOB site_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/site/*)
mazechase_embed(mazechase_server_http built_in_site.hpp kBuiltInSite ${site_files}
                ${PROJECT_SOURCE_DIR}/packaging/mazechase.svg)
mazechase_library(mazechase_server_app app PUBLIC mazechase_server_http mazechase_cli mazechase_files
                                           PRIVATE spdlog::spdlog tomlplusplus::tomlplusplus)
mazechase_program(mazechase-server app/main.cpp mazechase_server_app)
mazechase_optimise_less(-O1 mazechase_server_store mazechase_server_http)
mazechase_optimise_less(-Og mazechase_server_app mazechase-server)
add_dependencies(programs mazechase-server)
