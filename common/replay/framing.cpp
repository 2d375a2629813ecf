#include "common/replay/framing.hpp"

#include <zlib.h>

#include <array>
#include <cstdint>
#include <optional>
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

// A CRC is linear, so the difference between the two sums tells which single byte could have caused it: unwind the
// difference a byte at a time until it is the table entry of one changed byte.
std::optional<std::size_t> find_changed_byte(std::size_t payload_size, std::uint32_t difference) {
  for (std::size_t i = 0; i < kCrcBytes; ++i) {
    if ((difference & ~(0xffU << (8 * i))) == 0) return payload_size + i;
  }
  const auto* const table = get_crc_table();
  std::array<std::uint8_t, 256> by_top_byte{};
  for (int i = 0; i < 256; ++i) by_top_byte[table[i] >> 24] = static_cast<std::uint8_t>(i);
  for (std::size_t place = payload_size; place-- > 0;) {
    const std::uint8_t entry = by_top_byte[difference >> 24];
    if (table[entry] == difference) return place;
    difference = (difference ^ static_cast<std::uint32_t>(table[entry])) << 8 | entry;
  }
  return std::nullopt;
}

// Which byte of a head that fails its check is the wrong one: the repair that makes the record sound tells.
std::size_t find_changed_head_byte(std::string_view rest) {
  for (std::size_t suspect = 0; suspect < kHeadBytes; ++suspect) {
    std::string head(rest.substr(0, kHeadBytes));
    head[suspect] = length_check(head[(suspect + 1) % kHeadBytes], head[(suspect + 2) % kHeadBytes]);
    const std::size_t size = little_endian(head.substr(0, 2));
    if (rest.size() < kHeadBytes + size + kCrcBytes) continue;
    if (crc_of(rest.substr(kHeadBytes, size)) == little_endian(rest.substr(kHeadBytes + size, kCrcBytes)))
      return suspect;
  }
  return 0;
}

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
  using enum Record::Status;
  const std::string_view rest = file.substr(offset);
  if (rest.size() < kHeadBytes) return {cut, {}, 0, 0};
  if (rest[2] != length_check(rest[0], rest[1])) return {damaged, {}, 0, offset + find_changed_head_byte(rest)};
  const std::size_t size = little_endian(rest.substr(0, 2));
  if (rest.size() < kHeadBytes + size + kCrcBytes) return {cut, {}, 0, 0};

  const std::string_view payload = rest.substr(kHeadBytes, size);
  const std::uint32_t difference = crc_of(payload) ^ little_endian(rest.substr(kHeadBytes + size, kCrcBytes));
  if (difference == 0) return {sound, payload, offset + kHeadBytes + size + kCrcBytes, 0};
  const auto changed = find_changed_byte(size, difference);
  return {damaged, {}, 0, changed ? offset + kHeadBytes + *changed : offset};
}

}  // namespace mazechase::replay
