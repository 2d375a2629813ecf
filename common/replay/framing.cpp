#include "common/replay/framing.hpp"

#include <zlib.h>

#include <boost/endian/conversion.hpp>
#include <cstdint>
#include <stdexcept>

namespace mazechase::replay {
namespace {

constexpr std::size_t kHeadBytes = 3;
constexpr std::size_t kCrcBytes = 4;

const unsigned char* start_of(std::string_view bytes) { return reinterpret_cast<const unsigned char*>(bytes.data()); }

std::uint32_t crc_of(std::string_view bytes) { return crc32(0, start_of(bytes), static_cast<uInt>(bytes.size())); }

char length_check(char low, char high) { return static_cast<char>(low ^ high ^ 0xa5); }

}  // namespace

void append_record(std::string& file, std::string_view payload) {
  if (payload.size() > 0xffff) throw std::length_error("a replay record is over 65,535 bytes");
  const auto low = static_cast<char>(payload.size());
  const auto high = static_cast<char>(payload.size() >> 8);
  file += {low, high, length_check(low, high)};
  file += payload;
  const std::uint32_t crc = boost::endian::native_to_little(crc_of(payload));
  file.append(reinterpret_cast<const char*>(&crc), kCrcBytes);
}

Record record_at(std::string_view file, std::size_t offset) {
  using Status = Record::Status;
  const std::string_view rest = file.substr(offset);
  if (rest.size() < kHeadBytes) return {Status::cut};
  if (rest[2] != length_check(rest[0], rest[1])) return {Status::damaged};
  const std::size_t size = boost::endian::load_little_u16(start_of(rest));
  if (rest.size() < kHeadBytes + size + kCrcBytes) return {Status::cut};

  const std::string_view payload = rest.substr(kHeadBytes, size);
  if (crc_of(payload) != boost::endian::load_little_u32(start_of(rest) + kHeadBytes + size)) return {Status::damaged};
  return {Status::sound, payload, offset + kHeadBytes + size + kCrcBytes};
}

}  // namespace mazechase::replay
