# How a folder of sources becomes a library, and what keeps a clean build short.
option(NINEGRID_UNITY "Compile the sources of a folder as one unit" ON)
# A library need not be finished before those that use it are compiled.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC otherwise spends a tenth of its time collecting garbage, and saves little memory by it.
    add_compile_options(--param=ggc-min-heapsize=524288)
endif()

# The files of a folder such as core/logic or app/ui/race, with its subfolders, are compiled as one unit, so file-local
# names must differ within it.
function(ninegrid_compile_with_folder source beside)
    cmake_path(GET beside PARENT_PATH parent)
    cmake_path(RELATIVE_PATH parent BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(REGEX MATCH "^(app/)?[a-z]+/[a-z]+" group ${parent})
    string(MAKE_C_IDENTIFIER ${group} group)
    if(NINEGRID_UNITY)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
endfunction()

# ninegrid_add_sources(TARGET SOURCE...)
function(ninegrid_add_sources target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH source)
        target_sources(${target} PRIVATE ${source})
        ninegrid_compile_with_folder(${source} ${source})
    endforeach()
endfunction()

# ninegrid_add_library(NAME FOLDER [USED_LIBRARY...]): the library ninegrid_NAME, of every source in the folder and
# below it but for a main.cpp.
function(ninegrid_add_library name folder)
    add_library(ninegrid_${name} STATIC)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    ninegrid_add_sources(ninegrid_${name} ${sources})
    target_link_libraries(ninegrid_${name} PUBLIC ${ARGN})
endfunction()

# ninegrid_add_moc(TARGET FOLDER): runs moc on every header in the folder and below it. AUTOMOC takes twenty times as
# long, because it has moc read all that a header includes.
function(ninegrid_add_moc target folder)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${folder}/*.h)
    qt_wrap_cpp(generated ${headers} OPTIONS --no-notes)
    target_sources(${target} PRIVATE ${generated})
    set_source_files_properties(${generated} PROPERTIES UNITY_GROUP moc)
    foreach(source header IN ZIP_LISTS generated headers)
        ninegrid_compile_with_folder(${source} ${header})
    endforeach()
    # With a target of its own, moc does not wait for the libraries that this one links.
    add_custom_target(${target}_moc DEPENDS ${generated})
    add_dependencies(${target} ${target}_moc)
endfunction()

# ninegrid_precompile(TARGET HEADER...): a <header> of a library, or the path of one of ours. Ours are left out where
# each source is compiled by itself, so that a missing include shows there.
function(ninegrid_precompile target)
    if(NOT NINEGRID_UNITY)
        list(FILTER ARGN INCLUDE REGEX "^<")
    endif()
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ REGEX "^[a-z]")
    target_precompile_headers(${target} PRIVATE ${ARGN})
endfunction()

# ninegrid_optimise(LEVEL TARGET...): for code that spends its time inside Qt, where -O3 costs only build time.
# Optimising instrumented code takes longer than all its tests do.
function(ninegrid_optimise level)
    if(NINEGRID_SANITIZE)
        set(level 0)
    endif()
    if(NOT MSVC)
        foreach(target IN LISTS ARGN)
            target_compile_options(${target} PRIVATE $<$<OR:$<CONFIG:Release>,$<BOOL:${NINEGRID_SANITIZE}>>:-O${level}>)
        endforeach()
    endif()
endfunction()

set(NINEGRID_UNOPTIMISED $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
