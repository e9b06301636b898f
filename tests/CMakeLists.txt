find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
include(${PROJECT_SOURCE_DIR}/cmake/Tests.cmake)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/tests/bin>)

# Windows' offscreen plugin finds no fonts. Real windows must take turns at the keyboard.
set(platform offscreen)
if(WIN32)
    set(platform windows)
endif()
set(NINEGRID_TEST_PLATFORM ${platform} CACHE STRING "The Qt platform plugin that widget tests run on")
if(NOT NINEGRID_TEST_PLATFORM STREQUAL "offscreen")
    set(ui_test_lock keyboard_focus)
endif()
set(test_environment QT_QPA_PLATFORM=set:${NINEGRID_TEST_PLATFORM} LANGUAGE=set:en QT_FORCE_STDERR_LOGGING=set:1
    "LSAN_OPTIONS=set:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp':print_suppressions=0")
if(CMAKE_HOST_WIN32)
    list(APPEND test_environment PATH=path_list_prepend:$<TARGET_FILE_DIR:Qt6::Core>)
endif()

add_subdirectory(support)
add_subdirectory(bench)
add_subdirectory(fuzz)

# A test runs for moments, so optimising it, or linking it with the usual linker, would take most of the build's time.
add_compile_options(${NINEGRID_UNOPTIMISED})
set(NINEGRID_LINKER gold CACHE STRING "The linker for tests, if the compiler has it")
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=${NINEGRID_LINKER} NINEGRID_HAS_LINKER)
add_link_options($<$<BOOL:${NINEGRID_HAS_LINKER}>:-fuse-ld=${NINEGRID_LINKER}>)

foreach(folder run packaging e2e/lan e2e/desktop e2e/web)
    add_subdirectory(${folder})
endforeach()

include_directories(${CMAKE_CURRENT_BINARY_DIR})
ninegrid_add_tests(core core)
ninegrid_add_tests(net net)
ninegrid_add_tests(app app/base app/cli app/explain app/formats app/session app/storage app/text app/web)
ninegrid_add_tests(ui app/ui)
target_sources(every_page_test PRIVATE app/ui/window/page_faults.cpp app/ui/window/page_tour.cpp)
# It mostly waits, so it starts early.
set_tests_properties(race_commands_test PROPERTIES COST 40)
