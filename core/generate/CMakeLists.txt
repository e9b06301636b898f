target_sources(ninegrid_core PRIVATE
    cages.cpp daily.cpp disguise.cpp full_grid.cpp generator.cpp puzzle.cpp race_grid.cpp race_seed.cpp regions.cpp)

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
target_include_directories(ninegrid_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
