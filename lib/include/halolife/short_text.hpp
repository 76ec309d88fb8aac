#pragma once

#include <array>
#include <charconv>
#include <cstddef>
#include <string_view>
#include <type_traits>

namespace halolife {

/// A few characters held by value, for a library without a heap. What does not fit is dropped.
template <std::size_t Capacity>
class ShortText {
public:
  ShortText& operator<<(char character) {
    if (!full()) characters_[size_++] = character;
    return *this;
  }

  ShortText& operator<<(std::string_view text) {
    for (const char character : text) *this << character;
    return *this;
  }

  template <class Integer, class = std::enable_if_t<std::is_integral_v<Integer>>>
  ShortText& operator<<(Integer number) {
    std::array<char, 21> digits{};
    std::to_chars(digits.data(), &digits.back(), number);
    return *this << digits.data();
  }

  bool full() const { return size_ == Capacity; }
  std::string_view view() const { return {characters_.data(), size_}; }
  const char* c_str() const { return characters_.data(); }

private:
  std::array<char, Capacity + 1> characters_{};
  std::size_t size_ = 0;
};

}  // namespace halolife
