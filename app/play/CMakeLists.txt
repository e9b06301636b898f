target_sources(ninegrid_ui PRIVATE action_key.cpp digit_key.cpp pad_key.cpp pen.cpp play_actions.cpp play_area.cpp
    play_area_layout.cpp play_layout.cpp play_tools.cpp rule_words.cpp status_line.cpp sum_line.cpp)
