# Run by CPack on the staged files: puts Qt and libqrencode into the bundle.
cmake_policy(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/../common/QtNotices.cmake)
if(NOT CPACK_NINEGRID_MACDEPLOYQT)
    message(FATAL_ERROR "Making the disk image needs Qt's macdeployqt.")
endif()

set(bundle ${CPACK_TEMPORARY_DIRECTORY}/Ninegrid.app)
write_qt_notices(${bundle}/Contents/Resources/licences/Qt)
execute_process(COMMAND ${CPACK_NINEGRID_MACDEPLOYQT} ${bundle} -executable=${bundle}/Contents/MacOS/ninegrid-cli
    COMMAND_ERROR_IS_FATAL ANY)
file(GLOB qrencode ${bundle}/Contents/Frameworks/libqrencode*.dylib)
if(NOT qrencode)
    message(FATAL_ERROR "macdeployqt did not put libqrencode into the bundle. It must be a shared library.")
endif()
# Apple silicon runs only signed code, and deploying has changed it. An ad hoc signature needs no certificate.
execute_process(COMMAND codesign --force --deep --sign - ${bundle} COMMAND_ERROR_IS_FATAL ANY)
