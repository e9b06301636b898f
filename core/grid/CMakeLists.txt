target_sources(ninegrid_core PRIVATE clash.cpp grid.cpp layout.cpp layout_plan.cpp puzzle_text.cpp variant.cpp)
