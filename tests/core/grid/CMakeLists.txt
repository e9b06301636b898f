ninegrid_add_tests(core grid_test.cpp layout_test.cpp)
