#include "program.hpp"

int main(int argc, char** argv) {
  constexpr life::Program kLife{
      /*name=*/"life",
      /*summary=*/"Conway's Game of Life, with the rows shared among MPI processes.",
      /*examples=*/
      "  life -n 4                          four processes; a cell shows who computed it\n"
      "  mpirun -n 8 life -s 80x40          any number of processes, under a launcher\n"
      "  life --wrap --cells binary         a torus of ones and zeros\n"
      "  life --rule B36/S23 --seed 7       HighLife, the same every time\n"
      "  life -f gun.rle -g 300 -p 30       a pattern file, every 30th generation\n"
      "  life -s 4096 -g 10000 -p 0 --json  no boards, just the result and the time\n",
      /*rule=*/halolife::rules::kLife,
      /*side=*/24,
      /*probability=*/0.4,
      /*lone_cells=*/life::CellStyle::rank,
      /*prints_start=*/false,
      /*caps_bare_boards=*/false};
  return life::run(kLife, argc, argv);
}
