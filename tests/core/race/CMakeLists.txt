ninegrid_add_tests(core bot_test.cpp even_out_test.cpp friendly_race_test.cpp race_record_test.cpp referee_test.cpp
    variant_race_test.cpp watchers_and_score_test.cpp)
