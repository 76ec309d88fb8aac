// The three exercises, byte for byte, at 1 to 4 processes and both ways of launching.

#include <tuple>

#include "program_test.hpp"

namespace {

using model::Cells;

class Exercise : public ProgramTest, public testing::WithParamInterface<std::tuple<int, bool>> {
protected:
  static int processes() { return std::get<0>(GetParam()); }

  static std::string launch(const std::string& program) {
    const std::string count = " -n " + std::to_string(processes()) + " ";
    return std::get<1>(GetParam()) ? "mpirun" + count + program + " " : program + count;
  }

  static Cells by_process(const Cells& cells) { return marked_by_process(cells, processes()); }
  static Cells hex_default(const Cells& cells) {
    return processes() > 1 ? by_process(cells) : cells;
  }

  static std::string boards(const Cells& start, const model::Rule& rule, bool wraps,
                            const std::vector<int>& generations, Cells (*mark)(const Cells&)) {
    std::string text;
    for (const int generation : generations) {
      if (!text.empty()) text += '\n';
      text += model::printed(mark(model::step(start, rule, wraps, generation)), rule.is_hex(),
                             static_cast<unsigned>(generation));
    }
    return text;
  }
};

TEST_P(Exercise, ParallelLife) {
  const shell::Outcome outcome = run(launch("life") + "-s 24 --seed 5");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, boards(bridge::seeded_cells(24, 24, 5, 0.4), model::life(), false,
                                {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, by_process));
  EXPECT_EQ(outcome.err, "life: 24x24, rule B3/S23, dead edges, " + std::to_string(processes()) +
                             (processes() == 1 ? " process" : " processes") + ", seed 5\n");
}

TEST_P(Exercise, LifeOnATorus) {
  const auto binary = [](const Cells& cells) {
    Cells digits = cells;
    for (std::string& row : digits) {
      for (char& cell : row) cell = cell == 'X' ? '1' : '0';
    }
    return digits;
  };
  EXPECT_EQ(output_of(launch("life") + "--wrap --cells binary --seed 6"),
            boards(bridge::seeded_cells(24, 24, 6, 0.4), model::life(), true,
                   {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, binary));
}

TEST_P(Exercise, HexLifeAtRandom) {
  EXPECT_EQ(output_of(launch("hexlife") + "--seed 7"),
            boards(bridge::seeded_cells(100, 100, 7, 0.5), model::hex6(), false,
                   {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, hex_default));
}

TEST_P(Exercise, HexLifeFromAFile) {
  std::mt19937 random(8);
  Cells cells = model::random_cells(40, 20, random);
  write("board.txt", as_file(cells));
  cells.resize(30);
  for (std::string& row : cells) row.resize(30, '.');
  EXPECT_EQ(output_of(launch("hexlife") + "-12 -size 30 -f board.txt -g 20 -p 5"),
            boards(cells, model::hex12(), false, {0, 5, 10, 15, 20}, hex_default));
}

TEST_P(Exercise, NeighborCounts) {
  const Cells cells = model::step(bridge::seeded_cells(9, 6, 9, 0.4), model::hex12(), true);
  EXPECT_EQ(output_of(launch("life") + "-12 -s 9x6 --wrap -i 0.4 --seed 9 -g 1 --cells neighbors"),
            model::printed(model::neighbor_counts(cells, model::Shape::hex12, true), true, 1));
}

INSTANTIATE_TEST_SUITE_P(All, Exercise, testing::Combine(testing::Range(1, 5), testing::Bool()),
                         [](const auto& way) {
                           return (std::get<1>(way.param) ? "mpirun_" : "own_") +
                                  std::to_string(std::get<0>(way.param));
                         });

}  // namespace
