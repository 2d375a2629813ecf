// The datagrams that travel in the clear.
#pragma once

#include <variant>

#include "common/wire/refusal.hpp"
#include "common/wire/seal.hpp"

namespace mazechase::wire {

inline constexpr std::uint32_t kOldestVersion = 1;
inline constexpr std::uint32_t kNewestVersion = 1;

// No answer is longer, so the server cannot be used to amplify traffic.
inline constexpr std::size_t kPaddedBytes = 256;

struct Hello {
  std::uint32_t oldest_version = kOldestVersion;
  std::uint32_t newest_version = kNewestVersion;
  std::string cookie;
};

struct Retry {
  std::string cookie;
};

enum class ServerRun : std::uint64_t {};

struct Accept {
  std::uint32_t version = kNewestVersion;
  SessionId session{};
  Key server_key{};
  ServerRun server_run{};
};

struct Search {};

struct Found {
  std::string name;
  std::uint32_t clients = 0;
  bool locked = false;
};

struct Handshake {
  Key client_key{};
  std::variant<Hello, Retry, Accept, Refusal, Search, Found> kind;
};

bool is_handshake(std::string_view datagram);

// Pads what a client sends.
std::string encode(const Handshake& handshake);
std::optional<Handshake> decode_handshake(std::string_view datagram);

}  // namespace mazechase::wire
