find_package(benchmark REQUIRED)

add_executable(halolife_bench comparison.cpp library_work.cpp main.cpp program_work.cpp)
target_link_libraries(halolife_bench PRIVATE test_support test_shell benchmark::benchmark)
