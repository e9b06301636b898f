# Network namespaces exist only on Linux, and pyatspi comes as a package for the system's own Python.
find_program(NINEGRID_SYSTEM_PYTHON python3 HINTS /usr/bin)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR NOT NINEGRID_SYSTEM_PYTHON)
    return()
endif()

# add_web_test(NAME SCRIPT [ARGUMENT...])
function(add_web_test name script)
    add_test(NAME ${name} COMMAND ${NINEGRID_SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
    set_tests_properties(${name} PROPERTIES LABELS e2e SKIP_RETURN_CODE 77 TIMEOUT 400
        ENVIRONMENT PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/../lan:${CMAKE_CURRENT_SOURCE_DIR}/../desktop)
endfunction()

add_web_test(web_variants_e2e variants_e2e.py $<TARGET_FILE:ninegrid-cli>)
add_web_test(web_clashes_e2e clashes_e2e.py $<TARGET_FILE:ninegrid-cli>)
foreach(part race lobby)
    add_web_test(web_mishaps_e2e_${part} mishaps_e2e.py $<TARGET_FILE:ninegrid-cli> ${part})
endforeach()
if(QT_FEATURE_accessibility_atspi_bridge)
    add_web_test(web_cup_e2e cup_e2e.py $<TARGET_FILE:ninegrid> $<TARGET_FILE:ninegrid-cli>)
endif()
