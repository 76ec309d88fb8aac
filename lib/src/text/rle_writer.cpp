#include "halolife/rle_writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "bits.hpp"
#include "text/golly.hpp"

namespace halolife {
namespace {

namespace golly = detail::golly;

/// Writes counts and letters in lines of at most 70 columns, never splitting the two.
class Tokens {
public:
  Tokens(char* text, int line_length) : text_(text), room_(kLineLength - line_length) {}

  char* end() const { return text_; }
  int line_length() const { return kLineLength - room_; }

  void add(int count, char letter) {
    if (count < 10) {
      // A soup's runs are short and unpredictable, so the digit is dropped without a branch.
      const int digits = count > 1 ? 1 : 0;
      make_room(digits + 1);
      *text_ = static_cast<char>('0' + count);
      text_ += digits;
    } else {
      std::array<char, 10> digits{};
      char* end = std::to_chars(digits.data(), digits.data() + digits.size(), count).ptr;
      make_room(static_cast<int>(end - digits.data()) + 1);
      text_ = std::copy(digits.data(), end, text_);
    }
    *text_++ = letter;
  }

private:
  static constexpr int kLineLength = 70;

  void make_room(int bytes) {
    if (bytes > room_) {
      *text_++ = '\n';
      room_ = kLineLength;
    }
    room_ -= bytes;
  }

  char* text_;
  int room_;
};

}  // namespace

char* RleWriter::begin(char* text) const {
  const bool is_hex = rule_.neighborhood().is_hex();
  const bool is_hex_rectangle = is_hex && !board_.wraps();
  ShortText<kHeaderBytes> header;

  header << "#CXRLE Pos=" << golly::origin(board_.width) << ',' << golly::origin(board_.height);
  if (generation_ != 0) header << " Gen=" << generation_;
  header << '\n';
  if (is_hex_rectangle) {
    header << golly::kHexBoardComment << board_.width << 'x' << board_.height << '\n';
  }

  const auto overhang = is_hex_rectangle ? golly::shear(board_.height - 1) : 0;
  header << "x = " << board_.width + overhang << ", y = " << board_.height
         << ", rule = " << (rule_ == rules::kHex12 ? golly::kHex12 : rule_.name().view());
  if (!is_hex_rectangle) {
    header << (board_.wraps() ? ":T" : ":P") << board_.width;
    const int shift = is_hex ? golly::hex_torus_shift(board_.size()) % board_.width : 0;
    if (shift != 0) header << shift;
    header << ',' << board_.height;
  }
  header << '\n';
  return std::copy(header.view().begin(), header.view().end(), text);
}

char* RleWriter::add_row(const Word* row, char* text) {
  const int y = y_++;
  const int shear = rule_.neighborhood().is_hex() ? static_cast<int>(golly::shear(y)) : 0;
  // The shear turns a torus row around, and puts dead cells before any other.
  const int turn = board_.wraps() ? shear : 0;
  int run_start = turn - shear;

  Tokens tokens(text, line_length_);
  bool is_alive = false;
  // One step past the end, where a dead cell closes the last run.
  for (int x = 0; x <= board_.width; x += kWordBits) {
    const Word cells =
        detail::read_cells_beyond(row, board_, x - turn, std::min(kWordBits, board_.width - x));
    Word changes = cells ^ (cells << 1 | (is_alive ? 1 : 0));
    if (changes != 0 && written_y_ != y) {
      tokens.add(y - written_y_, '$');
      written_y_ = y;
    }
    for (; changes != 0; changes &= changes - 1, is_alive = !is_alive) {
      const int run_end = x + __builtin_ctzll(changes);
      if (run_end > run_start) tokens.add(run_end - run_start, is_alive ? 'o' : 'b');
      run_start = run_end;
    }
  }
  line_length_ = tokens.line_length();
  return tokens.end();
}

char* RleWriter::finish(char* text) const {
  Tokens tokens(text, line_length_);
  tokens.add(1, '!');
  *tokens.end() = '\n';
  return tokens.end() + 1;
}

}  // namespace halolife
