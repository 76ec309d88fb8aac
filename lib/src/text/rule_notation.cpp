#include <algorithm>

#include "halolife/rule.hpp"
#include "text/golly.hpp"
#include "text/scanner.hpp"

namespace halolife {
namespace {

using detail::Scanner;

bool is_name(std::string_view text, std::string_view name) {
  Scanner scanner(text);
  return scanner.take(name) && scanner.at_end();
}

/// A bit for each digit that comes next.
unsigned take_counts(Scanner& scanner) {
  unsigned counts = 0;
  for (int digit = scanner.peek(); detail::is_digit(digit); digit = scanner.peek()) {
    counts |= 1U << (digit - '0');
    scanner.skip();
  }
  return counts;
}

bool take_birth_and_survival(Scanner& scanner, unsigned& born, unsigned& survives) {
  const int first = scanner.peek();
  if (first != 'b' && first != 's') {
    survives = take_counts(scanner);
    if (!scanner.take("/")) return false;
    born = take_counts(scanner);
    return true;
  }
  scanner.skip();
  (first == 'b' ? born : survives) = take_counts(scanner);
  if (scanner.take(first == 'b' ? "/s" : "/b") || scanner.take(first == 'b' ? "s" : "b")) {
    (first == 'b' ? survives : born) = take_counts(scanner);
  }
  return true;
}

/// Names the family of a rule that we do not run, given the scanner where parsing stopped.
Error diagnose(std::string_view text, Scanner rest) {
  Scanner whole(text);
  if (whole.take("map")) return Error::unsupported_isotropic;
  if (whole.take("g") && detail::is_digit(whole.peek())) return Error::unsupported_generations;

  const std::size_t stop = rest.offset();
  const std::string_view hensel_letters = "-ceaiknjqrytwz";
  if (stop > 0 && detail::is_digit(text[stop - 1]) &&
      std::any_of(hensel_letters.begin(), hensel_letters.end(),
                  [&](char letter) { return letter == rest.peek(); })) {
    return Error::unsupported_isotropic;
  }
  const bool has_two_slashes = std::count(text.begin(), text.end(), '/') == 2;
  if (rest.take("/c") || (has_two_slashes && rest.take("/") && detail::is_digit(rest.peek()))) {
    return Error::unsupported_generations;
  }
  return Error::bad_rule;
}

}  // namespace

Status Rule::parse(std::string_view text, Rule& rule) {
  if (is_name(text, "life")) {
    rule = rules::kLife;
    return {};
  }
  if (is_name(text, "hex12") || is_name(text, detail::golly::kHex12)) {
    rule = rules::kHex12;
    return {};
  }

  Scanner scanner(text);
  unsigned born = 0;
  unsigned survives = 0;
  const bool has_counts = take_birth_and_survival(scanner, born, survives);
  const Neighborhood& neighborhood = scanner.take("h")   ? Neighborhood::kHex6
                                     : scanner.take("v") ? Neighborhood::kVonNeumann
                                                         : Neighborhood::kMoore;
  if (!has_counts || !scanner.at_end()) return diagnose(text, scanner);
  if ((born | survives) >> (neighborhood.near().size() + 1) != 0) return Error::count_too_large;

  rule = Rule(neighborhood,
              [&](Cell cell) { return ((cell.alive ? survives : born) >> cell.near & 1) != 0; });
  return {};
}

Rule::Name Rule::name() const {
  Name name;
  if (neighborhood() == Neighborhood::kHex12) {
    return name << (*this == rules::kHex12 ? "hex12" : "two-ring");
  }
  for (const bool alive : {false, true}) {
    name << (alive ? "/S" : "B");
    for (int near = 0; near <= neighborhood().near().size(); ++near) {
      if (lives({alive, near})) name << near;
    }
  }
  if (neighborhood() == Neighborhood::kHex6) name << 'H';
  if (neighborhood() == Neighborhood::kVonNeumann) name << 'V';
  return name;
}

}  // namespace halolife
