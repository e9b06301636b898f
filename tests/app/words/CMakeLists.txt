ninegrid_add_tests(app language_test.cpp)
ninegrid_add_tests(ui every_page_test.cpp)
target_sources(every_page_test_and_others PRIVATE page_faults.cpp page_tour.cpp)
