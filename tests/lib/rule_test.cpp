#include <gtest/gtest.h>

#include "bridge.hpp"

namespace {

using namespace halolife;

std::string canonical(std::string_view text) {
  Rule rule = rules::kLife;
  const Status status = Rule::parse(text, rule);
  return status.ok() ? rule.name().c_str() : describe(status.error());
}

static_assert(rules::kHex12.lives({false, 2, 3}), "2.9 is in the range");
static_assert(!rules::kHex12.lives({false, 1, 4}), "2.2 is not");

TEST(Rule, BuiltInRulesAreTheModels) {
  EXPECT_EQ(bridge::library_rule(model::life()), rules::kLife);
  EXPECT_EQ(bridge::library_rule(model::hex6()), rules::kHex6);
  EXPECT_EQ(bridge::library_rule(model::hex12()), rules::kHex12);
  EXPECT_NE(rules::kLife, rules::kHex6);
}

TEST(Rule, ReadsEverySpelling) {
  for (const char* text : {"B3/S23", "b3s23", "S23/B3", "s32b3", "23/3", " B3 / S23 ", "Life"}) {
    EXPECT_EQ(canonical(text), "B3/S23") << text;
  }
  EXPECT_EQ(canonical("B3"), "B3/S");
  EXPECT_EQ(canonical("/2"), "B2/S");
  EXPECT_EQ(canonical("34/2h"), "B2/S34H");
  EXPECT_EQ(canonical("b1s1v"), "B1/S1V");
  EXPECT_EQ(canonical("B012345678/S012345678"), "B012345678/S012345678");
  EXPECT_EQ(canonical("HEX12"), "hex12");
  EXPECT_EQ(canonical("R2,C2,S20-33,B23-29,NW0003000000030a0a0300000a000a0000030a0a030000000300H"),
            "hex12");
}

TEST(Rule, RandomRulesRoundTrip) {
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    const model::Rule expected = model::random_rule(static_cast<model::Shape>(round % 3), random);
    Rule rule = rules::kHex12;
    ASSERT_TRUE(Rule::parse(expected.name, rule).ok());
    EXPECT_EQ(rule, bridge::library_rule(expected));
    EXPECT_EQ(rule.name().view(), expected.name);
  }
}

TEST(Rule, NamesWhatItRefusesAndKeepsTheOldRule) {
  const std::vector<std::pair<Error, std::vector<const char*>>> refusals{
      {Error::bad_rule, {"", "23", "B3/23", "B3/B3", "B3/S23/", "WireWorld", "B3/S23HV", "hex"}},
      {Error::count_too_large, {"B9/S", "B3/S7H", "B5/S1V"}},
      {Error::unsupported_generations, {"345/2/4", "/2/3", "B2/S345/C4", "g4b2s345"}},
      {Error::unsupported_isotropic, {"B2-a/S12", "B2c3c/S", "B3/S23q", "MAPARYXfh"}}};
  for (const auto& [error, texts] : refusals) {
    for (const char* text : texts) {
      Rule rule = rules::kHex6;
      EXPECT_EQ(Rule::parse(text, rule).error(), error) << text;
      EXPECT_EQ(rule, rules::kHex6);
    }
  }
}

}  // namespace
