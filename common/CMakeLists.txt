mazechase_library(mazechase_sim sim)
file(GLOB mazes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/mazes/*.maze)
mazechase_embed(mazechase_sim built_in_mazes.hpp kBuiltInMazes ${mazes})

mazechase_library(mazechase_text text PUBLIC fmt::fmt PRIVATE PkgConfig::utf8proc Boost::headers)
mazechase_library(mazechase_files files PUBLIC mazechase_sim mazechase_text)
mazechase_library(mazechase_bot bot PUBLIC mazechase_sim)
mazechase_library(mazechase_wire wire PUBLIC mazechase_sim mazechase_text Boost::headers
                                      PRIVATE mazechase_proto PkgConfig::sodium ZLIB::ZLIB)
mazechase_library(mazechase_replay replay PUBLIC mazechase_wire mazechase_files PRIVATE mazechase_proto ZLIB::ZLIB)

mazechase_library(mazechase_cli cli PUBLIC mazechase_net CLI11::CLI11)
target_compile_definitions(mazechase_cli PRIVATE MAZECHASE_VERSION="${PROJECT_VERSION}")
mazechase_library(mazechase_net net PUBLIC mazechase_wire Threads::Threads)
