target_sources(ninegrid_app PRIVATE board_geometry.cpp board_painter.cpp cell_look.cpp layout_painter.cpp
    line_painter.cpp overlay_painter.cpp pencil_slots.cpp)
target_sources(ninegrid_ui PRIVATE accessible_board.cpp accessible_cell.cpp accessible_words.cpp
    board_motion.cpp board_widget.cpp)
