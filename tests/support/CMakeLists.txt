# Qt defines each test's own folders for QFINDTESTDATA, which would keep tests from sharing a
# precompiled header. Ours find their files through corpus.h.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_library(test_support STATIC corpus.cpp audit.cpp hodoku_library.cpp random_clues.cpp)
set_target_properties(test_support PROPERTIES UNITY_BUILD ${NINEGRID_UNITY})
target_link_libraries(test_support PUBLIC ninegrid_core Qt6::Test brute_force)
target_compile_options(test_support PRIVATE ${NINEGRID_UNOPTIMISED})
target_compile_definitions(test_support PRIVATE
    NINEGRID_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    NINEGRID_CLI="$<TARGET_FILE:ninegrid-cli>"
    NINEGRID_SANITIZED=$<BOOL:${NINEGRID_SANITIZE}>)

# Unoptimised, it would take minutes.
add_library(brute_force STATIC brute_force.cpp)
target_link_libraries(brute_force PUBLIC ninegrid_core)

# ninegrid_add_support(LAYER LINK library... HEADERS header...): what a layer's tests link, and what most of them
# include, which is compiled once for all.
function(ninegrid_add_support layer)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK;HEADERS")
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(test_support_${layer} STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
    target_link_libraries(test_support_${layer} PUBLIC test_support ${arg_LINK})
    target_compile_options(test_support_${layer} PRIVATE ${NINEGRID_UNOPTIMISED})
    list(TRANSFORM arg_HEADERS PREPEND ${PROJECT_SOURCE_DIR}/ REGEX "^[a-z]")
    target_precompile_headers(test_support_${layer} PRIVATE <QTest> <QSignalSpy> grids.h ${arg_HEADERS})
endfunction()

ninegrid_add_support(core HEADERS core/generate/generator.h core/logic/deduction.h core/race/referee.h)
ninegrid_add_support(net LINK ninegrid_net HEADERS tests/net/journalled_lan.h tests/net/racing.h)
ninegrid_add_support(app LINK ninegrid_session ninegrid_explain ninegrid_formats
    HEADERS <QJsonArray> <QJsonDocument> <QProcess> <QTemporaryDir> app/storage/game_store.h app/formats/read/import.h)
add_dependencies(test_support_app ninegrid-cli)
ninegrid_add_support(ui LINK ninegrid_ui
    HEADERS <QClipboard> <QLineEdit> app/ui/play/play_area.h app/ui/race/race_view.h tests/support/game_window.h)
target_sources(test_support_ui PRIVATE keys.cpp)
