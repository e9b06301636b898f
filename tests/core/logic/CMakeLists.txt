add_library(logic_audit STATIC audit.cpp hodoku_library.cpp)
target_link_libraries(logic_audit PUBLIC ninegrid_core test_support)
set_target_properties(logic_audit PROPERTIES AUTOMOC OFF UNITY_BUILD ${NINEGRID_UNITY})
target_compile_options(logic_audit PRIVATE ${unoptimised})
target_compile_definitions(logic_audit PRIVATE NINEGRID_SANITIZED=$<BOOL:${NINEGRID_SANITIZE}>)

# Unoptimised, it would take minutes.
add_library(brute_force STATIC brute_force.cpp)
target_link_libraries(brute_force PUBLIC ninegrid_core)
set_target_properties(brute_force PROPERTIES AUTOMOC OFF)

ninegrid_add_tests(core finders_test.cpp grade_test.cpp hint_test.cpp hints_from_notes_test.cpp
    logic_corpus_test.cpp par_test.cpp variants_test.cpp LINK logic_audit brute_force)
ninegrid_add_bench(core logic_bench.cpp LINK logic_audit)
