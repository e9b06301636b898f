add_custom_target(benchmarks)
ninegrid_add_benchmarks(core engine/bot_bench.cpp engine/engine_bench.cpp engine/logic_bench.cpp engine/par_bench.cpp
    engine/variants_bench.cpp)
ninegrid_add_benchmarks(net net/net_bench.cpp)
ninegrid_add_benchmarks(app engine/setters_bench.cpp formats/prose_bench.cpp)
ninegrid_add_benchmarks(ui course/exercise_bench.cpp desktop/repaint_bench.cpp formats/formats_bench.cpp
    progress/progress_bench.cpp)
