add_library(halolife_native STATIC
  board_output.cpp
  child_process.cpp
  game.cpp
  handover.cpp
  input_file.cpp
  launch.cpp
  memory.cpp
  option_values.cpp
  options.cpp
  output_file.cpp
  program.cpp
  renderer.cpp
  report.cpp
  simulation.cpp
  start.cpp
  world.cpp)

find_package(Iconv REQUIRED)
target_link_libraries(halolife_native PUBLIC halolife PRIVATE MPI::MPI_CXX Iconv::Iconv)
target_compile_definitions(halolife_native PRIVATE
  HALOLIFE_MPIEXEC="${MPIEXEC_EXECUTABLE}"
  HALOLIFE_VERSION="${PROJECT_VERSION}")

foreach(program IN ITEMS life hexlife)
  add_executable(${program} ${program}.cpp)
  target_link_libraries(${program} PRIVATE halolife_native)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endforeach()
