#include "common/text/decoding.hpp"

#include <fmt/format.h>
#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>

#include <algorithm>

namespace mazechase::text {
namespace {

// Writes over a string from its start, and past its end.
struct StringSink {
  using Ch = char;

  void Put(char byte) {  // NOLINT(readability-identifier-naming): RapidJSON calls it so
    if (length == text.size()) text += byte;
    text[length++] = byte;
  }

  std::string& text;
  std::size_t length = 0;
};

// Also without what DOS editors put at the end, and what joining files leaves at the start.
std::string with_line_feeds(std::string text) {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  std::string_view rest = text;
  while (rest.starts_with(kByteOrderMark)) rest.remove_prefix(kByteOrderMark.size());
  if (rest.ends_with('\x1a')) rest.remove_suffix(1);
  std::size_t length = 0;  // never ahead of what has been read
  for (std::size_t i = 0; i < rest.size(); ++i) {
    if (rest[i] != '\r') {
      text[length++] = rest[i];
    } else if (const std::string_view after = rest.substr(i + 1);
               !after.starts_with('\n') && !after.starts_with("\r\n")) {
      text[length++] = '\n';
    }
  }
  text.resize(length);
  return text;
}

}  // namespace

EncodingError::EncodingError(std::string_view file, int line)
    : InputError(msg("{place}: error: {cause}", fmt::format("{}:{}", file, line), kCause)), line(line) {}

// RapidJSON's streams are the one decoder that honours a byte-order mark and is small enough for the page.
std::string decode_file(std::string bytes, std::string_view file) {
  using Decoder = rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>;
  rapidjson::MemoryStream memory(bytes.data(), bytes.size());
  rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> input(memory);
  // UTF-8 cannot grow, so a large file is held only once.
  std::string converted;
  StringSink sink{input.GetType() == rapidjson::kUTF8 ? bytes : converted};
  bool is_sound = true;
  while (is_sound && input.Peek() != 0) is_sound = Decoder::Transcode(input, sink);
  const bool is_whole = is_sound && memory.Tell() == bytes.size();
  sink.text.resize(sink.length);
  std::string text = with_line_feeds(std::move(sink.text));
  if (!is_whole) throw EncodingError(file, 1 + static_cast<int>(std::count(text.begin(), text.end(), '\n')));
  return text;
}

}  // namespace mazechase::text
