# The game as WebAssembly, and the page around it. It ends in page/, which servers embed, and in mazechase.html.
mazechase_library(mazechase_web . PUBLIC mazechase_screens)
target_sources(mazechase_web PRIVATE ${PROJECT_SOURCE_DIR}/common/os/clock.cpp)
set_target_properties(mazechase_web PROPERTIES UNITY_BUILD OFF DISABLE_PRECOMPILE_HEADERS ON)  # for clang-tidy
mazechase_program(game main.cpp mazechase_web)
target_link_options(game PRIVATE --bind --no-entry -sMODULARIZE -sEXPORT_NAME=loadGameModule -sENVIRONMENT=web
                                 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB)

find_program(esbuild esbuild NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_program(hb_subset hb-subset NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_program(woff2_compress woff2_compress NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_program(node node NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(page ${CMAKE_CURRENT_SOURCE_DIR}/page)
set(font ${PROJECT_SOURCE_DIR}/assets/Comfortaa-Bold.ttf)
set(notice ${PROJECT_SOURCE_DIR}/assets/site/notice.html)
set(icon ${PROJECT_SOURCE_DIR}/packaging/mazechase.svg)
file(GLOB page_sources CONFIGURE_DEPENDS ${page}/*)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/mazechase.html
  COMMAND ${esbuild} ${page}/main.ts --bundle --minify --target=es2020 --log-level=warning --outfile=page.js
  COMMAND ${esbuild} $<TARGET_FILE:game> --minify --target=es2020 --log-level=error --outfile=glue.js
  COMMAND ${esbuild} ${CMAKE_CURRENT_SOURCE_DIR}/noticeboard.ts --bundle --minify --target=es2020 --log-level=warning
          --outfile=noticeboard.js
  COMMAND ${esbuild} ${CMAKE_CURRENT_SOURCE_DIR}/assemble.ts --bundle --platform=node --log-level=warning
          --outfile=assemble.cjs
  # Half of the font is hints and kerning, which the page does not use. Its licence reserves its name for the original.
  COMMAND ${hb_subset} ${font} --unicodes=* --no-hinting --layout-features= --name-IDs=13,14 --output-file=font.ttf
  COMMAND ${woff2_compress} font.ttf
  COMMAND ${node} assemble.cjs ${page}/index.html ${notice} $<TARGET_FILE_DIR:game>/game.wasm glue.js page.js noticeboard.js font.woff2 ${icon}
          ${PROJECT_BINARY_DIR} ${catalogues}
  DEPENDS game assemble.ts noticeboard.ts ${page_sources} ${notice} ${font} ${icon} ${catalogues}
  COMMENT "Assembling the page" VERBATIM)
add_custom_target(page ALL DEPENDS ${PROJECT_BINARY_DIR}/mazechase.html)
