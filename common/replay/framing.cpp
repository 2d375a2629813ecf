#include "common/replay/framing.hpp"

#include <zlib.h>

#include <cstdint>
#include <stdexcept>

namespace mazechase::replay {
namespace {

constexpr std::size_t kHeadBytes = 3;
constexpr std::size_t kCrcBytes = 4;

std::uint32_t crc_of(std::string_view bytes) {
  return crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uInt>(bytes.size()));
}

std::uint32_t little_endian(std::string_view bytes) {
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) value |= std::uint32_t{static_cast<std::uint8_t>(bytes[i])} << (8 * i);
  return value;
}

char length_check(char low, char high) { return static_cast<char>(low ^ high ^ 0xa5); }

}  // namespace

void append_record(std::string& file, std::string_view payload) {
  if (payload.size() > 0xffff) throw std::length_error("a replay record is over 65,535 bytes");
  const auto low = static_cast<char>(payload.size());
  const auto high = static_cast<char>(payload.size() >> 8);
  file += {low, high, length_check(low, high)};
  file += payload;
  const std::uint32_t crc = crc_of(payload);
  for (std::size_t i = 0; i < kCrcBytes; ++i) file += static_cast<char>(crc >> (8 * i));
}

Record record_at(std::string_view file, std::size_t offset) {
  using Status = Record::Status;
  const std::string_view rest = file.substr(offset);
  if (rest.size() < kHeadBytes) return {Status::cut};
  if (rest[2] != length_check(rest[0], rest[1])) return {Status::damaged};
  const std::size_t size = little_endian(rest.substr(0, 2));
  if (rest.size() < kHeadBytes + size + kCrcBytes) return {Status::cut};

  const std::string_view payload = rest.substr(kHeadBytes, size);
  if (crc_of(payload) != little_endian(rest.substr(kHeadBytes + size, kCrcBytes))) return {Status::damaged};
  return {Status::sound, payload, offset + kHeadBytes + size + kCrcBytes};
}

}  // namespace mazechase::replay
