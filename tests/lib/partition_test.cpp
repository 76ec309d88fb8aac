#include <gtest/gtest.h>

#include <map>
#include <tuple>

#include "bridge.hpp"

namespace {

using namespace halolife;

std::vector<int> shares(int height, int bands) {
  const Partition partition({1, height}, bands);
  std::vector<int> counts;
  int next_row = 0;
  for (int band = 0; band < bands; ++band) {
    EXPECT_EQ(partition.rows(band).first, next_row);
    next_row = partition.rows(band).end;
    counts.push_back(partition.rows(band).count());
  }
  return counts;
}

TEST(Partition, DealsRowsInOrderAndTheFirstGetOneMore) {
  EXPECT_EQ(shares(24, 4), (std::vector{6, 6, 6, 6}));
  EXPECT_EQ(shares(100, 3), (std::vector{34, 33, 33}));
  EXPECT_EQ(shares(11, 4), (std::vector{3, 3, 3, 2}));
  EXPECT_EQ(shares(2, 4), (std::vector{1, 1, 0, 0}));
}

TEST(Partition, BoardsOver1024WideTakeAtMost2Point2BitsACell) {
  for (int width = 1025; width <= 40000; width += width < 9000 ? 1 : 61) {
    for (const Edges edges : {Edges::dead, Edges::wrap}) {
      for (const int bands : {1, 4}) {
        const Partition partition({width, 16384, edges}, bands);
        const Layout band = partition.layout(0, Neighborhood::kHex12);
        const double cells = static_cast<double>(width) * band.rows().count();
        constexpr double kConstantBytes = 1 << 16;
        ASSERT_LE(static_cast<double>(band.bytes()), 2.2 / 8 * cells + kConstantBytes) << width;
      }
    }
  }
}

/// The board rows in each message, in the order that one end lists them.
using Messages = std::map<std::tuple<int, int, Side>, std::vector<std::pair<int, int>>>;

void expect_sends_to_match_receives(const Partition& partition, int depth) {
  const Board board = partition.board();
  Messages sent;
  Messages received;
  for (int band = 0; band < partition.busy_bands(); ++band) {
    int halo_rows = 0;
    HaloPlan(partition, depth).for_each_link(band, [&](const HaloLink& link) {
      const Side opposite = link.side == Side::above ? Side::below : Side::above;
      const int first = (link.receive.first % board.height + board.height) % board.height;
      sent[{band, link.peer, link.side}].emplace_back(link.send.first, link.send.count());
      received[{link.peer, band, opposite}].emplace_back(first, link.receive.count());
      halo_rows += link.receive.count();
    });
    const Rows own = partition.rows(band);
    const int on_board = std::min(depth, own.first) + std::min(depth, board.height - own.end);
    EXPECT_EQ(halo_rows, board.wraps() ? 2 * depth : on_board);
  }
  EXPECT_EQ(sent, received);
}

TEST(HaloPlan, EverySendMeetsItsReceiveInOrder) {
  for (const Edges edges : {Edges::dead, Edges::wrap}) {
    for (int height = 1; height <= 13; ++height) {
      for (int bands = 1; bands <= 8; ++bands) {
        for (const int depth : {0, 1, 2, 5, 30}) {
          expect_sends_to_match_receives(Partition({3, height, edges}, bands), depth);
        }
      }
    }
  }
}

}  // namespace
