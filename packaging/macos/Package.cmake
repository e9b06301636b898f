# An app bundle with both programs, on a disk image.
set(NINEGRID_OLDEST_MACOS ${CMAKE_OSX_DEPLOYMENT_TARGET})
if(NOT NINEGRID_OLDEST_MACOS)
    # With no deployment target, the compiler builds for the system that it runs on.
    cmake_host_system_information(RESULT NINEGRID_OLDEST_MACOS QUERY OS_RELEASE)
endif()
configure_file(macos/Info.plist.in Info.plist @ONLY)
set_target_properties(ninegrid PROPERTIES MACOSX_BUNDLE ON MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
target_sources(ninegrid PRIVATE ${CMAKE_CURRENT_LIST_DIR}/ninegrid.icns)
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/ninegrid.icns TARGET_DIRECTORY ninegrid PROPERTIES
    MACOSX_PACKAGE_LOCATION Resources)

# Copied as files, so that the bundle takes the game's name and the programs keep the search path by which
# macdeployqt finds Qt and libqrencode.
install(DIRECTORY $<TARGET_BUNDLE_DIR:ninegrid>/ DESTINATION Ninegrid.app USE_SOURCE_PERMISSIONS)
install(PROGRAMS $<TARGET_FILE:ninegrid-cli> DESTINATION Ninegrid.app/Contents/MacOS)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION Ninegrid.app/Contents/Resources/licences RENAME Ninegrid.txt)
install(FILES ${NINEGRID_BOOST_NOTICE} ${NINEGRID_QRENCODE_NOTICE} DESTINATION Ninegrid.app/Contents/Resources/licences)

find_program(CPACK_NINEGRID_MACDEPLOYQT macdeployqt HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME ninegrid-${PROJECT_VERSION}-macos)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/Finish.cmake)
set(CPACK_DMG_VOLUME_NAME Ninegrid)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
