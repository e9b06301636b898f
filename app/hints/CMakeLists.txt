target_sources(ninegrid_app PRIVATE
    explanation.cpp guide_examples.cpp overlays.cpp places.cpp slides.cpp technique_text.cpp
    variant_explanation.cpp variant_overlays.cpp walked_explanation.cpp walked_overlays.cpp)
target_sources(ninegrid_ui PRIVATE guide_page.cpp hint_panel.cpp slide_text.cpp play_hints.cpp)
