# pyatspi comes as a package for the system's own Python.
find_program(NINEGRID_SYSTEM_PYTHON python3 HINTS /usr/bin)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR NOT NINEGRID_SYSTEM_PYTHON)
    return()
endif()
if(NOT QT_FEATURE_accessibility_atspi_bridge)
    message(STATUS "The desktop end-to-end tests are left out: this Qt has no AT-SPI bridge to read the board through.")
    return()
endif()

# add_desktop_test(NAME SCRIPT [ARGUMENT...])
function(add_desktop_test name script)
    add_test(NAME ${name} COMMAND ${NINEGRID_SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${script}
        $<TARGET_FILE:ninegrid> $<TARGET_FILE:ninegrid-cli> ${ARGN})
    set_tests_properties(${name} PROPERTIES LABELS e2e SKIP_RETURN_CODE 77 TIMEOUT 300)
endfunction()

foreach(part Keys Window Accessibility Appearance)
    add_desktop_test(desktop_e2e_${part} desktop_e2e.py ${part})
endforeach()
add_desktop_test(orca_e2e orca_e2e.py)
add_desktop_test(wayland_e2e wayland_e2e.py)
add_desktop_test(window_e2e ../lan/window_e2e.py)
