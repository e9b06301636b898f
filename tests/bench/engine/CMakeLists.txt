ninegrid_add_bench(core engine_bench.cpp)
ninegrid_add_bench(core par_bench.cpp)
ninegrid_add_bench(core variants_bench.cpp)
