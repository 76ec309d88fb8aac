#include "renderer.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "halolife/board_text.hpp"

namespace life {
namespace {

using halolife::CellMarks;
using halolife::Grid;
using halolife::Lattice;
using halolife::Neighborhood;

/// One character for live cells and another for dead ones.
class MarkRenderer final : public Renderer {
public:
  MarkRenderer(Lattice lattice, CellMarks marks) : lattice_(lattice), marks_(marks) {}

  std::size_t row_bytes(int width) const override { return halolife::printed_row_bytes(width); }

  char* render(const Grid& band, int y, char* text) override {
    return print_cells(band, y, lattice_, marks_, text);
  }

private:
  Lattice lattice_;
  CellMarks marks_;
};

/// Each cell's number of live neighbors.
class NeighborRenderer final : public Renderer {
public:
  explicit NeighborRenderer(const Neighborhood& neighborhood) : neighborhood_(neighborhood) {}

  std::size_t row_bytes(int width) const override { return halolife::printed_row_bytes(width); }
  int halo_depth() const override { return neighborhood_.reach(); }

  char* render(const Grid& band, int y, char* text) override {
    return print_neighbor_counts(band, y, neighborhood_, text);
  }

private:
  const Neighborhood& neighborhood_;
};

/// Paints the live cells of another renderer in their process's color.
class ColorRenderer final : public Renderer {
public:
  ColorRenderer(std::unique_ptr<Renderer> plain, Lattice lattice, int rank)
      : plain_(std::move(plain)),
        lattice_(lattice),
        color_(kColors[static_cast<std::size_t>(rank) % kColors.size()]) {}

  std::size_t row_bytes(int width) const override {
    const auto most_runs = static_cast<std::size_t>(width + 1) / 2;
    return plain_->row_bytes(width) + most_runs * (color_.size() + kPlain.size());
  }

  int halo_depth() const override { return plain_->halo_depth(); }

  char* render(const Grid& band, int y, char* text) override {
    line_.resize(plain_->row_bytes(band.width()));
    plain_->render(band, y, line_.data());
    const int indent = row_indent(lattice_, y);
    const char* next = line_.data() + indent;
    text = std::fill_n(text, indent, ' ');

    for (int x = 0; x < band.width(); ++x) {
      const bool is_alive = band.get(x, y);
      if (is_alive && !band.get(x - 1, y)) text = std::copy(color_.begin(), color_.end(), text);
      *text++ = *next++;
      if (is_alive && !band.get(x + 1, y)) text = std::copy(kPlain.begin(), kPlain.end(), text);
      *text++ = *next++;
    }
    return text;
  }

private:
  /// Bold, in mid tones that show on light and dark terminals. There is one for each cell mark.
  static constexpr std::array<std::string_view, 9> kColors{
      "\x1b[1;38;5;33m",  "\x1b[1;38;5;208m", "\x1b[1;38;5;36m",
      "\x1b[1;38;5;169m", "\x1b[1;38;5;178m", "\x1b[1;38;5;74m",
      "\x1b[1;38;5;160m", "\x1b[1;38;5;99m",  "\x1b[1;38;5;106m"};
  static constexpr std::string_view kPlain = "\x1b[0m";

  std::unique_ptr<Renderer> plain_;
  Lattice lattice_;
  std::string_view color_;
  std::vector<char> line_;
};

std::unique_ptr<Renderer> make_plain(CellStyle style, const Neighborhood& neighborhood, int rank) {
  if (style == CellStyle::neighbors) return std::make_unique<NeighborRenderer>(neighborhood);
  CellMarks marks;
  if (style == CellStyle::rank) marks = halolife::marks_of_band(rank);
  if (style == CellStyle::binary) marks = {'1', '0'};
  return std::make_unique<MarkRenderer>(neighborhood.lattice(), marks);
}

}  // namespace

std::unique_ptr<Renderer> make_renderer(CellStyle style, const Neighborhood& neighborhood, int rank,
                                        bool in_color) {
  std::unique_ptr<Renderer> plain = make_plain(style, neighborhood, rank);
  if (!in_color) return plain;
  return std::make_unique<ColorRenderer>(std::move(plain), neighborhood.lattice(), rank);
}

}  // namespace life
