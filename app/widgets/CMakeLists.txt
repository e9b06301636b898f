target_sources(ninegrid_ui PRIVATE
    announce.cpp button.cpp card.cpp choice_row.cpp labels.cpp notice.cpp page.cpp playback.cpp)
