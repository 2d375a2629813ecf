# cmake --install, and cpack's three Debian packages: the game, the server, and the tools that both use.
include(GNUInstallDirs)

install(TARGETS mazechase-replay mazechase-maze mazechase-bot COMPONENT tools)
install(FILES README.md CHANGELOG.md LICENSE NOTICES.md DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT tools)
install(FILES ${PROJECT_BINARY_DIR}/LICENCES.txt DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT tools OPTIONAL)
install(FILES assets/OFL.txt DESTINATION ${CMAKE_INSTALL_DOCDIR}/assets COMPONENT tools)  # the page has the font too
install(DIRECTORY docs proto examples DESTINATION ${CMAKE_INSTALL_DOCDIR} USE_SOURCE_PERMISSIONS COMPONENT tools
        PATTERN __pycache__ EXCLUDE)

install(TARGETS mazechase-server COMPONENT server)
install(FILES packaging/mazechase-server.service DESTINATION lib/systemd/system COMPONENT server)
install(FILES packaging/server.toml DESTINATION ${CMAKE_INSTALL_DATADIR}/mazechase COMPONENT server)

if(MAZECHASE_GAME)
  install(TARGETS mazechase COMPONENT game)
  install(FILES packaging/mazechase.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT game)
  install(FILES packaging/mazechase.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT game)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The mazechase project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "${PROJECT_DESCRIPTION}")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_GAME_PACKAGE_NAME mazechase)
set(CPACK_DEBIAN_GAME_DESCRIPTION "The game: play alone, host, join, watch and replay.")
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS "mazechase-tools (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The dedicated server, with a systemd unit.")
set(CPACK_DEBIAN_GAME_PACKAGE_SUGGESTS fonts-noto-cjk)  # for Japanese and Chinese
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "mazechase-tools (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_TOOLS_DESCRIPTION "The replay, maze and bot tools, and the manual.")
set(CPACK_DEBIAN_TOOLS_PACKAGE_DEPENDS ca-certificates)  # for https links
include(CPack)
