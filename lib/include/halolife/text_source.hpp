#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace halolife {

/// UTF-8 text that readers fetch a chunk at a time, so a file never has to fit in memory.
/// They go through it twice: once to size the board, and once to fill it.
class TextSource {
public:
  /// Any amount of the text from `offset` on, valid until the next call. Empty only at the end.
  virtual std::string_view read(std::uint64_t offset) = 0;

protected:
  ~TextSource() = default;  // not virtual, which would pull in operator delete
};

/// Text that is all in memory, and outlives this view of it.
class StringSource final : public TextSource {
public:
  explicit StringSource(std::string_view text) : text_(text) {}

  std::string_view read(std::uint64_t offset) override {
    std::string_view rest = text_;
    rest.remove_prefix(static_cast<std::size_t>(std::min<std::uint64_t>(offset, rest.size())));
    return rest;
  }

private:
  std::string_view text_;
};

}  // namespace halolife
