# Install rules and CPack settings. Every version number in them comes from project().
set(NINEGRID_APP_ID org.ninegrid.Ninegrid)
set(NINEGRID_AUTHORS "The Ninegrid contributors")
file(STRINGS ${PROJECT_SOURCE_DIR}/LICENSE NINEGRID_COPYRIGHT REGEX "^Copyright")
set(NINEGRID_QT_SOURCE "${QT6_INSTALL_PREFIX}/../Src/qtbase" CACHE PATH
    "The source of qtbase, for the licence notices of a package that carries Qt")
set(NINEGRID_BOOST_NOTICE ${CMAKE_CURRENT_SOURCE_DIR}/common/Boost.txt)
set(NINEGRID_QRENCODE_NOTICE ${CMAKE_CURRENT_SOURCE_DIR}/common/libqrencode.txt)

set(CPACK_PACKAGE_VENDOR ${NINEGRID_AUTHORS})
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
# The scripts that finish a package see only variables with this prefix.
set(CPACK_NINEGRID_QT_SOURCE ${NINEGRID_QT_SOURCE})
set(CPACK_NINEGRID_QT_VERSION ${Qt6_VERSION})
set(CPACK_NINEGRID_QT_PLUGINS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})

if(WIN32)
    include(windows/Package.cmake)
elseif(APPLE)
    include(macos/Package.cmake)
else()
    include(linux/Package.cmake)
endif()
include(CPack)
