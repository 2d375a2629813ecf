// Where datagrams come from and go to, whatever carries them.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

namespace mazechase::wire {

inline constexpr std::uint16_t kDefaultPort = 26420;
inline constexpr std::size_t kMaxDatagramBytes = 1200;

using DatagramBuffer = std::array<char, kMaxDatagramBytes>;

// An IPv6 address; an IPv4 one is held mapped, as ::ffff:a.b.c.d.
struct Host {
  std::array<std::uint8_t, 16> bytes{};

  bool operator==(const Host&) const = default;
  bool operator<(const Host& other) const { return bytes < other.bytes; }

  static constexpr Host v4(std::uint8_t a, std::uint8_t b, std::uint8_t c, std::uint8_t d) {
    return {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff, a, b, c, d}};
  }
  [[nodiscard]] bool is_v4() const { return std::memcmp(bytes.data(), v4(0, 0, 0, 0).bytes.data(), 12) == 0; }

  // What limits and bans count by. One IPv6 subscriber has a whole /64 to choose from.
  [[nodiscard]] Host subscriber() const {
    Host prefix = *this;
    if (!is_v4()) std::memset(&prefix.bytes[8], 0, 8);
    return prefix;
  }
};

std::string to_string(const Host& host);
std::optional<Host> parse_host(const std::string& digits);

enum class Transport : std::uint8_t { udp, websocket, memory };

// Tells a transport's connections apart, for as long as the process runs. Always 0 for UDP, which has none.
enum class ConnectionId : std::uint64_t {};

struct Endpoint {
  Host host;
  std::uint16_t port = 0;
  std::uint32_t scope = 0;  // the interface of a link-local address
  Transport transport = Transport::udp;
  ConnectionId connection{};

  bool operator==(const Endpoint&) const = default;

  // A stream loses nothing: what the peer does not take piles up instead.
  [[nodiscard]] bool is_stream() const { return transport == Transport::websocket; }
};

// Both ends of a datagram's way.
struct Path {
  Endpoint remote;
  Host local;  // the address that the peer dialled, which replies must come from; all zero for any

  bool operator==(const Path&) const = default;
};

// Where a core puts what it wants sent.
class Outlet {
 public:
  virtual ~Outlet() = default;
  virtual void send(const Path& path, std::string_view datagram) = 0;
  // Whether the system would now send from `path.local` anyway. Not naming it saves 5% of a server's time.
  virtual bool is_usual_source(const Path& /*path*/) { return true; }
  // Whether a stream still holds earlier datagrams that the peer has not taken.
  virtual bool is_backed_up(const Endpoint& /*peer*/) { return false; }
};

}  // namespace mazechase::wire
