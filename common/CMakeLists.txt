mazechase_library(mazechase_base base)
mazechase_library(mazechase_sim sim PUBLIC mazechase_base)
mazechase_library(mazechase_text text PUBLIC mazechase_base fmt::fmt
                  PRIVATE PkgConfig::utf8proc Boost::headers Boost::url)
mazechase_library(mazechase_lang lang PUBLIC mazechase_text PRIVATE boost_gettext)
target_include_directories(mazechase_lang SYSTEM PRIVATE ${languages_dir})
if(EMSCRIPTEN)  # Boost.Locale's headers ask for run-time types
  target_compile_options(mazechase_lang PRIVATE -frtti)
  set_target_properties(mazechase_lang PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
mazechase_library(mazechase_bot bot PUBLIC mazechase_sim)
mazechase_library(mazechase_maze maze PUBLIC mazechase_bot mazechase_text PRIVATE Boost::headers)
file(GLOB mazes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/mazes/*.maze)
mazechase_embed(mazechase_maze built_in_mazes.hpp kBuiltInMazes ${mazes})

mazechase_library(mazechase_link link PUBLIC mazechase_text PRIVATE mazechase_proto PkgConfig::sodium Boost::headers)
mazechase_library(mazechase_protocol protocol PUBLIC mazechase_link mazechase_maze mazechase_lang Boost::headers
                                              PRIVATE mazechase_proto ZLIB::ZLIB)
mazechase_library(mazechase_replay replay PUBLIC mazechase_protocol PRIVATE mazechase_proto ZLIB::ZLIB)
if(EMSCRIPTEN)
  return()
endif()

mazechase_library(mazechase_catalogues catalogues PUBLIC mazechase_lang)
mazechase_embed(mazechase_catalogues built_in_catalogues.hpp kBuiltInCatalogues ${catalogues})
mazechase_library(mazechase_os os PUBLIC mazechase_link)
if(WIN32)
  target_link_libraries(mazechase_os PUBLIC ws2_32 mswsock iphlpapi crypt32 winmm shell32 ole32 uuid)
endif()
mazechase_library(mazechase_files files PUBLIC mazechase_os mazechase_replay)
mazechase_library(mazechase_net net PUBLIC mazechase_os mazechase_protocol Threads::Threads
                                    PRIVATE OpenSSL::SSL PkgConfig::miniupnpc natpmp::natpmp)
# In a batch, g++ takes each source for a header, and warns of its private types.
target_compile_options(mazechase_net PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
mazechase_library(mazechase_cli cli PUBLIC mazechase_net CLI11::CLI11)
target_compile_definitions(mazechase_cli PRIVATE MAZECHASE_VERSION="${PROJECT_VERSION}")
mazechase_optimise_less(-Og mazechase_cli)
