#include "comparison.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <iomanip>
#include <sstream>
#include <stdexcept>
#include <vector>

namespace bench {
namespace {

constexpr int kRounds = 9;
bool failed = false;

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

void take_turns(benchmark::State& state, const Work& subject, const Work& baseline, double target) {
  std::vector<double> rates;
  std::vector<double> ratios;
  while (state.KeepRunning()) {
    rates.push_back(subject());
    if (baseline) ratios.push_back(rates.back() / baseline());
  }
  state.counters["Gcells/s"] = median(rates) / 1e9;
  if (!baseline) return;

  state.counters["ratio"] = median(ratios);
  std::ostringstream verdict;
  verdict << (median(ratios) >= target ? "meets " : "MISSES ") << std::setprecision(3) << target;
  if (target > 0) state.SetLabel(verdict.str());
}

}  // namespace

void compare(const std::string& name, const Setup& subject, const Setup& baseline, double target) {
  const auto run = [=](benchmark::State& state) {
    try {
      take_turns(state, subject(), baseline ? baseline() : Work{}, target);
    } catch (const std::exception& error) {
      failed = true;
      state.SkipWithError(error.what());
    }
  };
  benchmark::RegisterBenchmark(name.c_str(), run)
      ->Iterations(kRounds)
      ->Unit(benchmark::kMillisecond);
}

void measure(const std::string& name, const Setup& subject) { compare(name, subject, {}, 0); }

void require(bool is_right, const std::string& problem) {
  if (!is_right) throw std::runtime_error(problem);
}

bool has_failed() { return failed; }

}  // namespace bench
