// The datagrams that travel in the clear.
#pragma once

#include <variant>

#include "common/link/refusal.hpp"
#include "common/link/seal.hpp"
#include "common/link/version.hpp"

namespace mazechase::wire {

// No answer is longer, so the server cannot be used to amplify traffic.
inline constexpr std::size_t kPaddedBytes = 256;

struct Hello {
  Versions versions;
  std::string cookie;
};

struct Retry {
  std::string cookie;
};

struct Accept {
  Version version = Version::v1;  // the newest that both speak
  SessionId session{};
  PublicKey server_key{};
  ServerRun server_run{};
};

struct Search {};

struct Found {
  std::string name;
  std::uint32_t clients = 0;
  bool locked = false;
};

struct Handshake {
  PublicKey client_key{};
  std::variant<Hello, Retry, Accept, Refusal, Search, Found> kind;
};

bool is_handshake(std::string_view datagram);

// Pads what a client sends.
std::string encode(const Handshake& handshake);
std::optional<Handshake> decode_handshake(std::string_view datagram);

}  // namespace mazechase::wire
