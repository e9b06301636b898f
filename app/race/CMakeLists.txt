target_sources(ninegrid_app PRIVATE
    play/race_news.cpp review/compliments.cpp
    store/past_race_json.cpp store/race_history.cpp store/seat_file.cpp store/stored_history.cpp
    store/table_file.cpp
    table/race_sheet.cpp table/sitting.cpp table/table_calls.cpp
    words/failure_words.cpp words/race_words.cpp)
target_sources(ninegrid_ui PRIVATE
    race_room.cpp table_pages.cpp
    parts/input_guard.cpp parts/page_stack.cpp parts/record_dialog.cpp parts/rows.cpp parts/seat_mark.cpp
    start/start_page.cpp start/table_list.cpp
    lobby/invitation.cpp lobby/lobby_page.cpp lobby/ready_bar.cpp lobby/seat_list.cpp
    play/countdown.cpp play/host_powers.cpp play/news_panel.cpp play/progress_strip.cpp play/race_page.cpp
    play/sideline.cpp play/watch_page.cpp
    review/history_page.cpp review/progress_chart.cpp review/rating_chart.cpp review/replay_boards.cpp
    review/replay_page.cpp review/result_page.cpp review/review_pages.cpp review/winner_card.cpp)
