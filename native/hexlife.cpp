#include "program.hpp"

int main(int argc, char** argv) {
  constexpr life::Program kHexLife{
      /*name=*/"hexlife",
      /*summary=*/"Life on a hexagonal board, with 6 or 12 neighbors.",
      /*examples=*/
      "  hexlife -size 30                              a random board, six neighbors\n"
      "  hexlife -12 -size 30 -f board.txt -g 20 -p 5  twelve neighbors, from a file\n"
      "  hexlife --rule B2/S34H --wrap -size 30        another rule, on a torus\n"
      "  hexlife -n 4 -size 30 -i 0.3                  four MPI processes, fewer cells\n"
      "  hexlife -g 500 -p 0 -o last.txt               save the last board\n",
      /*rule=*/halolife::rules::kHex6,
      /*side=*/100,
      /*probability=*/0.5,
      /*lone_cells=*/life::CellStyle::cross,
      /*prints_start=*/true,
      /*caps_bare_boards=*/true};
  return life::run(kHexLife, argc, argv);
}
