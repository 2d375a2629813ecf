#include "common/text/text.hpp"

#include <gmock/gmock.h>

#include "common/text/decoding.hpp"
#include "tests/support/scratch.hpp"

namespace mazechase::test {
namespace {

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

TEST(SavedFiles, Utf16BecomesUtf8AndWhatIsNeitherIsRefusedByItsLine) {
  EXPECT_EQ(text::decode_file({"\xff\xfe\x3d\xd8\x00\xde", 6}, "f"), "😀");
  EXPECT_EQ(text::decode_file("\xef\xbb\xbfZoë\r\n", "f"), "Zoë\n");
  EXPECT_EQ(text::decode_file("", "f"), "");
  for (const std::string& bytes :
       {std::string("Ann\r\nZo\xeb\r\n"), std::string("Anna\nBe\0n and more", 18), std::string("Ann\n\xc3")})
    EXPECT_EQ(complaint([&] { text::decode_file(std::string(bytes), "f"); }),
              "f:2: error: this is not Unicode text; save the file as UTF-8");
}

}  // namespace
}  // namespace mazechase::test
