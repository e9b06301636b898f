# Builds every translations/ninegrid_*.ts into ninegrid_text, with Qt's catalogue for the same language.
# The tools are found as programs, because a cross-built Qt has none of its own.
set(qt_tool_hints "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBEXECS}" /usr/lib/qt6/bin)
find_program(NINEGRID_LRELEASE NAMES lrelease-qt6 lrelease6 lrelease NAMES_PER_DIR HINTS ${qt_tool_hints} REQUIRED)
find_path(NINEGRID_QT_TRANSLATIONS qtbase_de.qm
    HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}" /usr/share/qt6/translations NO_CMAKE_FIND_ROOT_PATH)
if(NOT NINEGRID_QT_TRANSLATIONS)
    message(WARNING "Qt's translations were not found, so its own dialogs will be in English.")
endif()

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/ninegrid_*.ts)
set(compiled)
foreach(catalogue IN LISTS catalogues)
    get_filename_component(name ${catalogue} NAME_WE)
    set(ours ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${ours} DEPENDS ${catalogue} VERBATIM
        COMMAND ${NINEGRID_LRELEASE} -silent ${catalogue} -qm ${ours})
    list(APPEND compiled ${ours})

    string(REPLACE ninegrid_ qtbase_ name ${name})
    if(EXISTS ${NINEGRID_QT_TRANSLATIONS}/${name}.qm)
        configure_file(${NINEGRID_QT_TRANSLATIONS}/${name}.qm ${name}.qm COPYONLY)
        list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    endif()
endforeach()

add_library(ninegrid_translations STATIC)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
target_sources(ninegrid_translations PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(ninegrid_translations PRIVATE Qt6::Core)
# Uncompressed, the PCRE messages in Qt's catalogues look to lintian like a copy of that library.
qt_add_resources(ninegrid_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled}
    OPTIONS --threshold 30)
target_link_libraries(ninegrid_text PUBLIC ninegrid_translations)
