// A replay file is a magic number and then records: length, a check of the length, payload, CRC-32.
// The length has its own check so that a damaged one is not mistaken for a file that was cut short.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace mazechase::replay {

inline constexpr std::string_view kMagic = "\x89MCR\r\n\x1a\n";

void append_record(std::string& file, std::string_view payload);

struct Record {
  enum class Status : std::uint8_t { sound, cut, damaged };

  Status status = Status::sound;
  std::string_view payload;
  std::size_t end = 0;  // where the next record starts
};

Record record_at(std::string_view file, std::size_t offset);

}  // namespace mazechase::replay
