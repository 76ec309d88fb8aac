cmake_minimum_required(VERSION 3.25)
project(halolife VERSION 0.1.0 LANGUAGES CXX)

option(HALOLIFE_PROGRAMS "Build life and hexlife, which need MPI" ${PROJECT_IS_TOP_LEVEL})
option(HALOLIFE_TESTS "Build the tests, which need GoogleTest" OFF)
option(HALOLIFE_BENCHMARK "With the tests, build the benchmark, which needs Google Benchmark" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
  endif()
  set(CMAKE_CXX_STANDARD 17)
  set(CMAKE_CXX_EXTENSIONS OFF)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion)
endif()

add_subdirectory(lib)

if(HALOLIFE_PROGRAMS)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI REQUIRED COMPONENTS CXX)
  add_subdirectory(native)
endif()

if(HALOLIFE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
