target_sources(ninegrid_app PRIVATE carried_fonts.cpp icons.cpp theme.cpp)
target_sources(ninegrid_ui PRIVATE flat_style.cpp look.cpp popups.cpp zoom.cpp)
