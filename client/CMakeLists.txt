mazechase_library(mazechase_client_core core PUBLIC mazechase_wire mazechase_bot)

mazechase_library(mazechase_tools tools PUBLIC mazechase_replay mazechase_client_core mazechase_net)
foreach(tool bot maze replay)
  mazechase_program(mazechase-${tool} tools/${tool}_main.cpp mazechase_tools mazechase_cli)
endforeach()

if(MAZECHASE_GAME)
  mazechase_library(mazechase_view view PUBLIC mazechase_client_core mazechase_replay)
  mazechase_library(mazechase_sdl sdl PUBLIC mazechase_view SDL2::SDL2 SDL2_ttf::SDL2_ttf
                    PRIVATE Fontconfig::Fontconfig PNG::PNG)
  mazechase_embed(mazechase_sdl built_in_fonts.hpp kBuiltInFonts ${PROJECT_SOURCE_DIR}/assets/Comfortaa-Bold.ttf)
  mazechase_library(mazechase_app app PUBLIC mazechase_sdl mazechase_server_service PRIVATE tomlplusplus::tomlplusplus)
  mazechase_program(mazechase app/main.cpp mazechase_app mazechase_cli)
endif()
