mazechase_library(mazechase_client_core core PUBLIC mazechase_protocol)

if(NOT EMSCRIPTEN)
  mazechase_library(mazechase_tools tools PUBLIC mazechase_files mazechase_client_core mazechase_net Boost::json)
  foreach(tool bot maze replay)
    mazechase_program(mazechase-${tool} tools/${tool}_main.cpp mazechase_tools mazechase_cli)
    mazechase_optimise_less(-Og mazechase-${tool})
    add_dependencies(programs mazechase-${tool})
  endforeach()
endif()
if(NOT MAZECHASE_GAME)
  return()
endif()

mazechase_library(mazechase_local local PUBLIC mazechase_client_core mazechase_server_core)
mazechase_library(mazechase_ui ui PUBLIC mazechase_lang PRIVATE PkgConfig::qrcodegen unibreak::unibreak)
mazechase_library(mazechase_art art PUBLIC mazechase_ui mazechase_sim)
mazechase_library(mazechase_audio audio)
mazechase_library(mazechase_profile profile PUBLIC mazechase_art mazechase_client_core mazechase_replay
                                            PRIVATE tomlplusplus::tomlplusplus)
mazechase_library(mazechase_match match PUBLIC mazechase_profile mazechase_audio)
mazechase_library(mazechase_clip clip PUBLIC mazechase_match PRIVATE GIF::GIF)
mazechase_library(mazechase_editor editor PUBLIC mazechase_art mazechase_maze)
mazechase_library(mazechase_shell shell PUBLIC mazechase_match)
mazechase_library(mazechase_session session PUBLIC mazechase_shell mazechase_local)
mazechase_library(mazechase_screens screens PUBLIC mazechase_session mazechase_clip mazechase_editor)
mazechase_optimise_less(-O1 mazechase_profile mazechase_shell mazechase_session mazechase_screens)

if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()

mazechase_library(mazechase_sdl sdl PUBLIC mazechase_art mazechase_audio mazechase_os SDL2::SDL2 SDL2_ttf::SDL2_ttf
                                           PkgConfig::harfbuzz
                                    PRIVATE $<TARGET_NAME_IF_EXISTS:Fontconfig::Fontconfig> PNG::PNG)
mazechase_embed(mazechase_sdl built_in_fonts.hpp kBuiltInFonts ${PROJECT_SOURCE_DIR}/assets/Comfortaa-Bold.ttf)
mazechase_library(mazechase_desktop desktop PUBLIC mazechase_sdl mazechase_screens mazechase_files mazechase_server_http)
mazechase_program(mazechase desktop/main.cpp mazechase_desktop mazechase_cli)
set_target_properties(mazechase PROPERTIES WIN32_EXECUTABLE ON)  # no console opens behind it
mazechase_optimise_less(-Og mazechase mazechase_desktop)
add_dependencies(programs mazechase)
