target_sources(ninegrid_core PRIVATE cage_sums.cpp history.cpp last_singles.cpp pencil_marks.cpp selection.cpp sheet.cpp solo_game.cpp
    timeline.cpp)
