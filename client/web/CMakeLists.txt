# The game as WebAssembly, and the page around it. It ends in page/, which servers embed, and in mazechase.html.
mazechase_library(mazechase_web . PUBLIC mazechase_screens)
target_sources(mazechase_web PRIVATE ${PROJECT_SOURCE_DIR}/common/os/clock.cpp)
set_target_properties(mazechase_web PROPERTIES UNITY_BUILD OFF DISABLE_PRECOMPILE_HEADERS ON)  # for clang-tidy
mazechase_program(game main.cpp mazechase_web)
target_link_options(game PRIVATE --bind --no-entry -sMODULARIZE -sEXPORT_NAME=loadGameModule -sENVIRONMENT=web
                                 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB)

find_program(esbuild esbuild NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_program(node node NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(page ${CMAKE_CURRENT_SOURCE_DIR}/page)
set(font ${PROJECT_SOURCE_DIR}/assets/Comfortaa-Bold.ttf)
set(icon ${PROJECT_SOURCE_DIR}/packaging/mazechase.svg)
file(GLOB page_sources CONFIGURE_DEPENDS ${page}/*)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/mazechase.html
  COMMAND ${esbuild} ${page}/main.ts --bundle --minify --target=es2020 --log-level=warning --outfile=page.js
  COMMAND ${esbuild} ${CMAKE_CURRENT_SOURCE_DIR}/noticeboard.ts --bundle --minify --target=es2020 --log-level=warning
          --outfile=noticeboard.js
  COMMAND ${esbuild} ${CMAKE_CURRENT_SOURCE_DIR}/assemble.ts --bundle --platform=node --log-level=warning
          --outfile=assemble.cjs
  COMMAND ${node} assemble.cjs ${page}/index.html $<TARGET_FILE:game> page.js noticeboard.js ${font} ${icon}
          ${PROJECT_BINARY_DIR}
  DEPENDS game assemble.ts noticeboard.ts ${page_sources} ${font} ${icon}
  COMMENT "Assembling the page")
add_custom_target(page ALL DEPENDS ${PROJECT_BINARY_DIR}/mazechase.html)
