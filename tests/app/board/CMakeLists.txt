ninegrid_add_tests(ui board_test.cpp accessible_board_test.cpp variant_board_test.cpp)
