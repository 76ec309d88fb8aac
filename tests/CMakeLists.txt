if(HALOLIFE_GOOGLETEST_SOURCE)
  # A cross build has no compiled GoogleTest to link, and its warnings are not ours.
  add_subdirectory(${HALOLIFE_GOOGLETEST_SOURCE} googletest EXCLUDE_FROM_ALL SYSTEM)
  set_target_properties(gtest gtest_main PROPERTIES COMPILE_OPTIONS "-w;-O0")
else()
  find_package(GTest CONFIG REQUIRED)
endif()
include(GoogleTest)

add_library(test_support STATIC support/bridge.cpp support/model.cpp)
target_include_directories(test_support PUBLIC support)
target_link_libraries(test_support PUBLIC halolife)

add_executable(library_tests
  lib/board_file_test.cpp
  lib/grid_test.cpp
  lib/kernel_test.cpp
  lib/partition_test.cpp
  lib/rle_test.cpp
  lib/rule_test.cpp
  lib/stepper_test.cpp)
target_link_libraries(library_tests PRIVATE test_support GTest::gtest_main)
gtest_discover_tests(library_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

add_test(NAME Example.TorusByShifts COMMAND torus_by_shifts)
add_test(NAME Example.HexRules COMMAND hex_rules)
add_test(NAME Build.WideCodeIsPrivate
  COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DARCHIVE=$<TARGET_FILE:halolife>
          -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/wide_code_is_private.cmake)

if(NOT HALOLIFE_PROGRAMS)
  return()
endif()

add_library(test_shell STATIC support/shell.cpp)
target_include_directories(test_shell PUBLIC support)
target_compile_definitions(test_shell PRIVATE
  HALOLIFE_BIN="$<TARGET_FILE_DIR:life>"
  HALOLIFE_MPIEXEC="${MPIEXEC_EXECUTABLE}")
add_dependencies(test_shell life hexlife)

add_executable(program_tests
  native/exercises_test.cpp
  native/files_test.cpp
  native/mpi_test.cpp
  native/options_test.cpp)
target_link_libraries(program_tests PRIVATE test_shell test_support GTest::gmock_main)
# Open MPI leaks by design, and two of its launchers can trip over each other's temporary folder.
gtest_discover_tests(program_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
  PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0 RESOURCE_LOCK mpi)

if(HALOLIFE_BENCHMARK)
  add_subdirectory(bench)
endif()
