ninegrid_add_tests(ui notes_and_tools_test.cpp solo_test.cpp solo_variants_test.cpp)
