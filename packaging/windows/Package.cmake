# An installer and a portable zip, which hold the same files. The same rules serve MinGW and MSVC.
enable_language(RC)
set(NINEGRID_WINDOWS_DIR ${CMAKE_CURRENT_LIST_DIR})

function(add_windows_resources program description)
    configure_file(windows/program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${program}.rc TARGET_DIRECTORY ${program} PROPERTIES
        OBJECT_DEPENDS "${NINEGRID_WINDOWS_DIR}/ninegrid.ico;${NINEGRID_WINDOWS_DIR}/program.manifest")
    if(MSVC)
        # The linker's own manifest would collide with ours.
        target_link_options(${program} PRIVATE /MANIFEST:NO)
    endif()
endfunction()
# Windows shows the description as the program's name, in the firewall's prompt too.
add_windows_resources(ninegrid "Ninegrid")
add_windows_resources(ninegrid-cli "Ninegrid console program")

install(TARGETS ninegrid ninegrid-cli RUNTIME DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME Ninegrid.txt)
install(FILES ${NINEGRID_BOOST_NOTICE} ${NINEGRID_QRENCODE_NOTICE} DESTINATION licences)

# libqrencode's own build installs the DLL beside its import library, and package managers move it to bin.
cmake_path(GET NINEGRID_QRENCODE PARENT_PATH qrencode_folder)
find_file(NINEGRID_QRENCODE_DLL NAMES qrencode.dll libqrencode.dll libqrencode-4.dll
    PATHS ${qrencode_folder} ${qrencode_folder}/../bin NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
install(FILES ${NINEGRID_QRENCODE_DLL} DESTINATION .)

# Named here, because a cross-built Qt has no windeployqt. The game draws its own style.
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Network Qt6::PrintSupport Qt6::Widgets RUNTIME DESTINATION .)
install(FILES ${CPACK_NINEGRID_QT_PLUGINS}/platforms/qwindows.dll DESTINATION platforms)

if(MSVC)
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
else()
    get_filename_component(compiler_folder ${CMAKE_CXX_COMPILER} DIRECTORY)
    foreach(name libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll)
        # A cross-compiler knows where they are; a native one has them beside itself.
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}
            OUTPUT_VARIABLE library OUTPUT_STRIP_TRAILING_WHITESPACE)
        cmake_path(ABSOLUTE_PATH library BASE_DIRECTORY ${compiler_folder})
        install(FILES ${library} DESTINATION .)
    endforeach()
    # Debian's notices for those three.
    install(FILES /usr/share/doc/gcc-mingw-w64-base/copyright DESTINATION licences RENAME GCC.txt OPTIONAL)
    install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences RENAME MinGW-w64.txt OPTIONAL)
    set(CPACK_NINEGRID_STRIP ${CMAKE_STRIP})
endif()

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME ninegrid-${PROJECT_VERSION}-windows-x64)
set(CPACK_PRE_BUILD_SCRIPTS ${NINEGRID_WINDOWS_DIR}/Finish.cmake)
# CPack finds NSIS.template.in here before its own.
set(CPACK_MODULE_PATH ${NINEGRID_WINDOWS_DIR})
cmake_path(NATIVE_PATH NINEGRID_WINDOWS_DIR CPACK_NINEGRID_WINDOWS_DIR)
set(CPACK_NINEGRID_COPYRIGHT ${NINEGRID_COPYRIGHT})
