#include "common/text/text.hpp"

#include <gmock/gmock.h>

#include "common/wire/address.hpp"
#include "tests/support/scratch.hpp"

namespace mazechase::test {
namespace {

using testing::HasSubstr;

std::string times(int count, std::string_view piece) {
  std::string text;
  while (count-- > 0) text += piece;
  return text;
}

TEST(Names, AnyScriptIsKept) {
  for (const char* name : {"Zoë", "玩家一", "لاعب", "खिलाड़ी", "👩‍👩‍👧 family", "<b>&'\""})
    EXPECT_EQ(text::clean_name(name), name);
}

TEST(Names, TheyAreCutBetweenCharactersAt24OrAt96Bytes) {
  EXPECT_EQ(text::clean_name(times(30, "é")), times(24, "é"));
  EXPECT_EQ(text::clean_name(times(30, "😀")), times(24, "😀"));
  EXPECT_EQ(text::clean_name(times(30, "👩‍👩‍👧")), times(5, "👩‍👩‍👧"));
}

TEST(Names, ControlCodesAndBrokenBytesNeverSurvive) {
  for (const std::string& raw : {std::string("a\0b", 3), std::string("a\nb\r"), std::string("\x1b[31m"),
                                 std::string("\xff\xc3("), std::string("\xed\xa0\x80"), std::string("a\xc2\x85z")}) {
    const std::string name = text::clean_name(raw);
    EXPECT_EQ(text::clean_name(name), name);
    EXPECT_NE(name, raw);
    for (const char32_t point : text::code_points(name)) EXPECT_TRUE(point >= 0x20 && (point < 0x7f || point > 0x9f));
  }
  EXPECT_EQ(text::clean_name(" \t\n", "nobody"), "nobody");
}

TEST(SavedFiles, Latin1AndUtf16BecomeUtf8) {
  EXPECT_EQ(text::decode_file("Zo\xeb\r\n"), "Zoë\n");
  EXPECT_EQ(text::decode_file({"\xff\xfe\x3d\xd8\x00\xde", 6}), "😀");
}

TEST(Addresses, EveryFormIsRead) {
  const std::map<std::string, wire::Address> forms{{"example.org", {"example.org", 26420, "main"}},
                                                   {" example.org:7/den ", {"example.org", 7, "den"}},
                                                   {"[::1]:7", {"::1", 7, "main"}},
                                                   {"[::1]/my room", {"::1", 26420, "my room"}},
                                                   {"http://example.org:8/", {"example.org", 8, "main"}}};
  for (const auto& [text, address] : forms) {
    EXPECT_EQ(wire::parse_address(text), address) << text;
    EXPECT_EQ(wire::parse_address(address.shortest()), address) << text;
  }
}

TEST(Addresses, OnlyAWrittenRoomCountsAsNamed) {
  for (const char* text : {"a/main", "http://a:8/den", "[::1]/x"}) EXPECT_TRUE(wire::names_room(text)) << text;
  for (const char* text : {"", "a", "a/ ", "http://a:8", "http://a/"}) EXPECT_FALSE(wire::names_room(text)) << text;
}

TEST(Addresses, AMistakeIsNamed) {
  const auto fault = [](const char* text) { return complaint([&] { wire::parse_address(text); }); };
  EXPECT_THAT(fault(""), HasSubstr("the host is missing"));
  EXPECT_THAT(fault("a:70000"), HasSubstr("from 1 to 65535"));
  EXPECT_THAT(fault("a:"), HasSubstr("from 1 to 65535"));
  EXPECT_THAT(fault("[::1"), HasSubstr("bracket"));
  EXPECT_THAT(fault("::1:26420"), HasSubstr("brackets"));
}

}  // namespace
}  // namespace mazechase::test
