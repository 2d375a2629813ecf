// Short strings of bytes that have one purpose each.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>

namespace mazechase::wire {

// The tag keeps one kind from being passed for another of the same size.
template <std::size_t Size, class Tag>
struct Bytes {
  std::array<std::uint8_t, Size> bytes{};

  bool operator==(const Bytes&) const = default;
  bool operator<(const Bytes& other) const { return bytes < other.bytes; }

  std::uint8_t* data() { return bytes.data(); }
  [[nodiscard]] const std::uint8_t* data() const { return bytes.data(); }
  static constexpr std::size_t size() { return Size; }
};

// A client's claim to its seats, the same for each of its sessions.
using ResumeToken = Bytes<16, struct ResumeTokenTag>;
// Tells one server that two clients are one player's, and two housemates' are not.
using DeviceId = Bytes<16, struct DeviceIdTag>;

template <class Fixed>
std::string_view as_text(const Fixed& fixed) {
  return {reinterpret_cast<const char*>(fixed.data()), fixed.size()};
}

// Nothing for a text of another size.
template <class Fixed>
std::optional<Fixed> from_text(std::string_view text) {
  Fixed fixed{};
  if (text.size() != fixed.size()) return std::nullopt;
  std::memcpy(fixed.data(), text.data(), fixed.size());
  return fixed;
}

}  // namespace mazechase::wire
