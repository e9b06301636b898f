target_sources(ninegrid_core PRIVATE band_board.cpp layout_search.cpp solver.cpp weighted_search.cpp)
