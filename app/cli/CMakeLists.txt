add_executable(ninegrid-cli main.cpp command.cpp progress_line.cpp puzzle_name.cpp terminal.cpp)
target_link_libraries(ninegrid-cli PRIVATE ninegrid_app)

add_subdirectory(puzzles)
add_subdirectory(race)
