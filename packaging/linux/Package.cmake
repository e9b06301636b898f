# A Debian package that uses the system's Qt, and a portable archive that carries it.
include(GNUInstallDirs)
string(TIMESTAMP NINEGRID_DATE %Y-%m-%d UTC)
string(TIMESTAMP NINEGRID_MAIL_DATE "%a, %d %b %Y %H:%M:%S +0000" UTC)
# The format demands an address, so the default is in a domain that is reserved for examples.
set(CPACK_PACKAGE_CONTACT "${NINEGRID_AUTHORS} <ninegrid@example.org>" CACHE STRING "The Debian package's maintainer")
foreach(name ninegrid.6 ninegrid-cli.1 ${NINEGRID_APP_ID}.metainfo.xml changelog)
    configure_file(linux/${name}.in ${name} @ONLY)
endforeach()

set(data ${CMAKE_INSTALL_DATADIR})
set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
# Adds a search path only for a Qt outside the system's folders.
set_target_properties(ninegrid ninegrid-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ninegrid ninegrid-cli)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ninegrid.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ninegrid-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${NINEGRID_APP_ID}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES linux/${NINEGRID_APP_ID}.desktop DESTINATION ${data}/applications)
install(FILES linux/${NINEGRID_APP_ID}.xml DESTINATION ${data}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data}/doc/ninegrid RENAME copyright)
install(FILES ${NINEGRID_BOOST_NOTICE} DESTINATION ${data}/doc/ninegrid/licences)
install(FILES ${icons}/ninegrid.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${NINEGRID_APP_ID}.svg)
foreach(size 16 32 48 64 128 256 512)
    install(FILES ${icons}/ninegrid-${size}.png DESTINATION ${data}/icons/hicolor/${size}x${size}/apps
        RENAME ${NINEGRID_APP_ID}.png)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME ninegrid-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/FinishDeb.cmake ${CMAKE_CURRENT_LIST_DIR}/FinishPortable.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_NINEGRID_CHANGELOG ${CMAKE_CURRENT_BINARY_DIR}/changelog)
set(CPACK_NINEGRID_QRENCODE_NOTICE ${NINEGRID_QRENCODE_NOTICE})

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# Section "games" would put the programs in /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-noto-cjk)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Ninegrid has five levels graded by the logic that they need, and hints that
explain each step, also in variants such as Killer and Thermo and in the
puzzles that setters publish. Two to four players can race the same grid on a
local network, also from a phone's browser, or one can race bots.

The console program ninegrid-cli solves, grades, explains, converts and
prints puzzles, and referees races.")
