#include <cmath>
#include <memory>

#include "bridge.hpp"
#include "work.hpp"

namespace bench {
namespace {

using namespace halolife;

Rule rule_of(const Soup& soup) {
  Rule rule = rules::kLife;
  require(Rule::parse(soup.rule, rule).ok(), "bad rule " + soup.rule);
  return rule;
}

std::shared_ptr<Grid> make_grid(const Soup& soup) {
  const auto grid =
      std::make_shared<HeapGrid>(Partition(soup.board, 1).layout(0, rule_of(soup).neighborhood()));
  fill_random(*grid, 1, 0.5);
  return grid;
}

Setup stepping_in_calls_of(const Soup& soup, std::uint64_t generations_per_call) {
  return [=]() -> Work {
    const std::uint64_t expected = reference_checksum(soup, soup.generations());
    return [=, grid = make_grid(soup), stepper = Stepper(rule_of(soup), soup.kernel)] {
      fill_random(*grid, 1, 0.5);
      bool is_ok = true;
      const double seconds = seconds_for([&] {
        for (std::uint64_t done = 0; done < soup.generations(); done += generations_per_call) {
          is_ok &= stepper.step(*grid, generations_per_call).ok();
        }
      });
      require(is_ok && checksum(*grid) == expected, "wrong checksum");
      return soup.cells() * static_cast<double>(soup.generations()) / seconds;
    };
  };
}

std::string as_rle(const Grid& grid) { return bridge::rle_of(grid, rules::kLife, 0); }
std::string as_board(const Grid& grid) { return bridge::printed_rows(grid, Lattice::square); }

/// Returns the time that it took to get the grid's own cells back.
double read_back(const std::string& text, Grid& grid) {
  const std::uint64_t expected = checksum(grid);
  StringSource source(text);
  PatternReader reader(source);
  const double seconds =
      seconds_for([&] { require(reader.survey().ok() && reader.read(grid).ok(), "unreadable"); });
  require(checksum(grid) == expected, "wrong checksum");
  return seconds;
}

Setup reading(const Soup& soup, std::string (*write)(const Grid&)) {
  return [=]() -> Work {
    const auto grid = make_grid(soup);
    return [=, text = write(*grid)] { return soup.cells() / read_back(text, *grid); };
  };
}

}  // namespace

std::uint64_t reference_checksum(const Soup& soup, std::uint64_t generations) {
  const auto grid = make_grid(soup);
  const Kernel other = soup.kernel == Kernel::scalar ? fastest_kernel() : Kernel::scalar;
  require(Stepper(rule_of(soup), other).step(*grid, generations).ok(), "cannot step");
  return checksum(*grid);
}

Setup stepping(const Soup& soup) { return stepping_in_calls_of(soup, soup.generations()); }
Setup single_steps(const Soup& soup) { return stepping_in_calls_of(soup, 1); }

Setup filling(const Soup& soup, double probability) {
  return [=]() -> Work {
    return [=, grid = make_grid(soup)] {
      const double seconds = seconds_for([&] { fill_random(*grid, 1, probability); });
      const double share = static_cast<double>(population(*grid)) / soup.cells();
      require(std::abs(share - probability) < 0.001, "wrong density");
      return soup.cells() / seconds;
    };
  };
}

Setup writing_rle(const Soup& soup) {
  return [=]() -> Work {
    return [=, grid = make_grid(soup)] {
      std::string text;
      const double seconds = seconds_for([&] { text = as_rle(*grid); });
      read_back(text, *grid);
      return soup.cells() / seconds;
    };
  };
}

Setup reading_rle(const Soup& soup) { return reading(soup, as_rle); }
Setup reading_board(const Soup& soup) { return reading(soup, as_board); }

}  // namespace bench
