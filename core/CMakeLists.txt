# The rules of the game. It links nothing, which keeps Qt out.
ninegrid_add_library(core ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(ninegrid_core PUBLIC ${PROJECT_SOURCE_DIR} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
ninegrid_precompile(ninegrid_core <algorithm> <chrono> <functional> <map> <memory> <span> <variant>
    core/generate/puzzle.h core/logic/grade.h core/logic/hint.h)

# The race bank becomes a list of string literals, easiest level first.
set(bank "")
foreach(level easy medium hard expert)
    set(path ${PROJECT_SOURCE_DIR}/resources/bank/${level}.txt)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(STRINGS ${path} grids)
    list(JOIN grids "\",\n\"" literals)
    string(APPEND bank "\"${literals}\",\n")
endforeach()
file(CONFIGURE OUTPUT bank.inc CONTENT "${bank}")

# Each line of the practice bank becomes a pair of string literals.
set(path ${PROJECT_SOURCE_DIR}/resources/practice/bank.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
file(STRINGS ${path} lines)
list(TRANSFORM lines REPLACE "(.+) (.+)" "{\"\\1\", \"\\2\"},")
list(JOIN lines "\n" entries)
file(CONFIGURE OUTPUT practice_bank.inc CONTENT "${entries}\n")
