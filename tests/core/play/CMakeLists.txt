ninegrid_add_tests(core cage_sums_test.cpp notes_test.cpp sheet_test.cpp solo_game_test.cpp)
