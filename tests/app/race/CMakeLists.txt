ninegrid_add_tests(app race_store_test.cpp race_telling_test.cpp)
ninegrid_add_tests(ui race_joining_test.cpp race_leaving_test.cpp race_evening_test.cpp race_playing_test.cpp
    race_resuming_test.cpp race_review_pages_test.cpp race_staying_in_test.cpp race_variants_test.cpp)
