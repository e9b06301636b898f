# Run by CPack on the staged files: adds Qt, libqrencode, the libraries under them, a font, and their licence notices.
if(NOT CPACK_GENERATOR STREQUAL "TGZ")
    return()
endif()
cmake_policy(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/../common/QtNotices.cmake)

find_program(patchelf patchelf)
if(NOT patchelf)
    message(FATAL_ERROR "Making the portable archive needs patchelf.")
endif()
find_program(dpkg_query dpkg-query)
set(root ${CPACK_TEMPORARY_DIRECTORY})
set(licences ${root}/share/doc/ninegrid/licences)

function(set_search_path binary folder)
    execute_process(COMMAND ${patchelf} --set-rpath ${folder} ${binary} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# The Debian package that a file belongs to; empty if there is none.
function(find_package_of result path)
    set(${result} "" PARENT_SCOPE)
    # dpkg may know a file of /usr/lib by its name in /lib.
    string(REGEX REPLACE "^/usr" "" alias ${path})
    execute_process(COMMAND ${dpkg_query} --search ${path} ${alias} OUTPUT_VARIABLE owner ERROR_QUIET)
    if(owner MATCHES "^([^:, ]+):")
        set(${result} ${CMAKE_MATCH_1} PARENT_SCOPE)
    endif()
endfunction()

# Copies a library or plugin to `copy` with its notice, and has it find the others in lib/.
function(carry original copy)
    file(REAL_PATH ${original} original)
    configure_file(${original} ${copy} COPYONLY NO_SOURCE_PERMISSIONS)
    get_filename_component(folder ${copy} DIRECTORY)
    file(RELATIVE_PATH to_libraries ${folder} ${root}/lib)
    set_search_path(${copy} "$ORIGIN/${to_libraries}")

    find_package_of(package ${original})
    if(package AND EXISTS /usr/share/doc/${package}/copyright)
        configure_file(/usr/share/doc/${package}/copyright ${licences}/${package}.txt COPYONLY)
    else()
        set(needs_qt_notices TRUE PARENT_SCOPE)
    endif()
endfunction()

# X11 for the window (Wayland desktops provide it too), offscreen for "ninegrid-cli print".
set(plugins platforms/libqxcb.so platforms/libqoffscreen.so)
file(GLOB optional_plugins RELATIVE ${CPACK_NINEGRID_QT_PLUGINS}
    ${CPACK_NINEGRID_QT_PLUGINS}/platforminputcontexts/lib*platforminputcontextplugin.so
    ${CPACK_NINEGRID_QT_PLUGINS}/platformthemes/libqxdgdesktopportal.so
    ${CPACK_NINEGRID_QT_PLUGINS}/printsupport/libcupsprintersupport.so)
list(APPEND plugins ${optional_plugins})
foreach(plugin IN LISTS plugins)
    carry(${CPACK_NINEGRID_QT_PLUGINS}/${plugin} ${root}/plugins/${plugin})
endforeach()

# The C and C++ runtimes must be the system's own.
file(GLOB programs ${root}/bin/*)
list(TRANSFORM plugins PREPEND ${CPACK_NINEGRID_QT_PLUGINS}/)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${plugins} RESOLVED_DEPENDENCIES_VAR libraries
    CONFLICTING_DEPENDENCIES_PREFIX found_twice
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|dl|m|mvec|pthread|resolv|rt|gcc_s|stdc\\+\\+)\\.so")
foreach(name IN LISTS found_twice_FILENAMES)
    list(GET found_twice_${name} 0 first)
    list(APPEND libraries ${first})
endforeach()
foreach(library IN LISTS libraries)
    get_filename_component(name ${library} NAME)
    carry(${library} ${root}/lib/${name})
endforeach()

foreach(program IN LISTS programs)
    set_search_path(${program} "$ORIGIN/../lib")
endforeach()
file(WRITE ${root}/bin/qt.conf "[Paths]\nPrefix = ..\nPlugins = plugins\n")

# For a system that has no font, such as a server that prints puzzles.
foreach(name DejaVuSans DejaVuSans-Bold)
    find_file(${name} ${name}.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts TTF REQUIRED)
    configure_file(${${name}} ${root}/share/ninegrid/fonts/${name}.ttf COPYONLY NO_SOURCE_PERMISSIONS)
endforeach()
find_file(font_notice NAMES fonts-dejavu-core/copyright dejavu-sans-fonts/LICENSE ttf-dejavu/LICENSE
    PATHS /usr/share/doc /usr/share/licenses REQUIRED)
configure_file(${font_notice} ${licences}/dejavu.txt COPYONLY)

file(COPY ${CPACK_NINEGRID_QRENCODE_NOTICE} DESTINATION ${licences} NO_SOURCE_PERMISSIONS)
if(needs_qt_notices)
    write_qt_notices(${licences}/qt)
endif()
# Debian's notices refer to these texts.
if(EXISTS /usr/share/common-licenses)
    file(COPY /usr/share/common-licenses DESTINATION ${licences})
endif()
