mazechase_library(mazechase_server_core core PUBLIC mazechase_replay mazechase_bot)
mazechase_library(mazechase_server_store store PUBLIC mazechase_server_core Threads::Threads PRIVATE SQLite3::SQLite3)
mazechase_library(mazechase_server_service service PUBLIC mazechase_server_store mazechase_net)
mazechase_library(mazechase_server_http http PUBLIC mazechase_server_service Boost::json
                                             PRIVATE PkgConfig::prometheus PkgConfig::sodium)
mazechase_library(mazechase_server_app app PUBLIC mazechase_server_http mazechase_cli PRIVATE spdlog::spdlog tomlplusplus::tomlplusplus)
mazechase_program(mazechase-server app/main.cpp mazechase_server_app)
